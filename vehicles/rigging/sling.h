#pragma once

#include <optional>

#include "sim/frame/machines.h"
#include "sim/world/world.h"

namespace berm {

/// Where a load is slung from, in the site's axes: above its centre, as the legs of a sling meet.
Vec3 lifting_eye_m(const Object& object);

/// The boulder or pipe, free of the ground, whose eye is nearest to a point and within a distance.
std::optional<std::size_t> nearest_load(const World& world, const Vec3& point_m, double within_m);

/// A rope from the bucket's hook, and the slinger who ties it to a load and frees it when slack.
class Sling {
 public:
  Sling(Link bucket, const Vec3& hook_m, double length_m)
      : bucket_(bucket), hook_m_(hook_m), length_m_(length_m) {}

  /// Before World::step.
  void pull(bool hooked, World& world);
  /// After it.
  void follow(const Bodies& bodies) { tension_n_ = rope_ ? bodies.force_n(*rope_) : 0; }

  /// An index into World::objects.
  [[nodiscard]] const std::optional<std::size_t>& load() const { return load_; }
  [[nodiscard]] double tension_n() const { return tension_n_; }
  [[nodiscard]] std::optional<SlingPose> pose(const World& world) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(load_, eye_m_, tension_n_);
  }

 private:
  Link bucket_;
  Vec3 hook_m_;  ///< On the bucket.
  double length_m_;

  std::optional<std::size_t> load_;
  Vec3 eye_m_ = Vec3::Zero();  ///< On the load.
  double tension_n_ = 0;
  std::optional<ConstraintId> rope_;
};

}  // namespace berm
