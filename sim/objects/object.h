#pragma once

#include <deque>
#include <memory>

#include "sim/contact/colliders.h"
#include "sim/contact/contact.h"
#include "sim/core/solver_names.h"
#include "sim/objects/object_shapes.h"
#include "sim/tools/bed.h"

namespace berm {

class Embedment;

/// A boulder or a pipe: a free body that the soil holds with its own strength and no more. One that
/// lies still is held in Bodies, at no cost, and whatever would move it need only let it go there.
class Object {
 public:
  Object(const ObjectSpec& spec, std::uint16_t owner, const Ground& ground, Bodies& bodies,
         Colliders& colliders);
  ~Object();
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;

  [[nodiscard]] const ObjectShape& shape() const { return shape_; }
  [[nodiscard]] Grams mass_g() const { return mass_g_; }
  /// From its centre to its farthest point.
  [[nodiscard]] double reach_m() const { return reach_m_; }
  [[nodiscard]] ColliderId collider() const { return collider_; }
  [[nodiscard]] Link link() const { return link_; }
  [[nodiscard]] std::uint16_t owner() const { return owner_; }
  [[nodiscard]] const Pose& pose() const { return sweep_.to; }
  /// Whether too much of it is covered for a sling to go round it.
  [[nodiscard]] bool is_buried() const;
  /// The share of its top that the ground covers.
  [[nodiscard]] double covered() const { return covered_; }
  /// Whether a point of the site was inside it at the start, so that the bank there is no soil.
  [[nodiscard]] bool displaced(const Vec3& point_m) const;

  /// Before contacts are found. It wakes if grains push it, or the ground round it has changed.
  void watch(const Ground& ground, Bodies& bodies, Step now);
  /// After that, and before the bodies step.
  void rest_on(const Ground& ground, const std::deque<Bed>& beds, Bodies& bodies);
  /// Takes it off the site for good. It is kept far below, buried.
  void haul_away(Bodies& bodies, Colliders& colliders);
  /// Returns the mass of bank that it broke out.
  Grams after_bodies(Bodies& bodies, Ground& ground, GrainMill& mill, Step now);
  void find_walls(const GrainSet& grains, GrainRange range, std::vector<WallContact>& walls) const;
  void feel(const GrainSet& grains, const WallContact& wall);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(sweep_.to, *embedment_, on_load_, covered_, skin_covered_, seen_revision_, seen_top_m_,
            stirred_, hauled_, grains_);
  }

 private:
  /// What grains did to it in the last step.
  struct Jostling {
    Vec3 force_n = Vec3::Zero();
    double power_w = 0;
    double pressing_n = 0;           ///< The sum of the forces' sizes.
    Vec3 flow_n_m_s = Vec3::Zero();  ///< Of each size times its grain's velocity.

    template <class Archive>
    void serialize(Archive& archive) {
      archive(force_n, power_w, pressing_n, flow_n_m_s);
    }
  };

  /// Returns whether it has changed.
  bool measure_cover(const Ground& ground);
  void rest_on_grains(Bodies& bodies);
  void rest_on_beds(const std::deque<Bed>& beds, Bodies& bodies);

  ObjectShape shape_;
  std::vector<Lobe> beads_;
  Grams mass_g_;
  double least_moment_kg_m2_;
  double reach_m_ = 0;
  Eigen::AlignedBox3f bounds_m_;
  Link link_;
  ColliderId collider_;
  std::uint16_t owner_;
  Sweep sweep_;
  Pose start_;
  std::unique_ptr<Embedment> embedment_;
  Contact on_load_;
  double covered_ = 0;
  double skin_covered_ = 0;
  std::uint64_t seen_revision_ = 0;
  double seen_top_m_ = 0;  ///< Of the ground at its centre.
  bool stirred_ = true;    ///< Since it last had the chance to fall asleep.
  bool hauled_ = false;
  Jostling grains_;
};

}  // namespace berm
