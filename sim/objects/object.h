#pragma once

#include <deque>

#include "sim/contact/colliders.h"
#include "sim/contact/contact.h"
#include "sim/core/solver_names.h"
#include "sim/objects/object_shapes.h"
#include "sim/tools/bearing.h"
#include "sim/tools/bed.h"

namespace berm {

/// A boulder or a pipe. It is fixed while ground lies on most of its top. Once that is dug away it
/// is a free body in a socket of its own shape.
class Object {
 public:
  Object(const ObjectSpec& spec, std::uint16_t owner, const Ground& ground, Bodies& bodies,
         Colliders& colliders);

  [[nodiscard]] const ObjectShape& shape() const { return shape_; }
  [[nodiscard]] Grams mass_g() const { return mass_g_; }
  /// From its centre to its farthest point.
  [[nodiscard]] double reach_m() const { return reach_m_; }
  [[nodiscard]] ColliderId collider() const { return collider_; }
  [[nodiscard]] Link link() const { return link_; }
  [[nodiscard]] std::uint16_t owner() const { return owner_; }
  [[nodiscard]] const Pose& pose() const { return sweep_.to; }
  [[nodiscard]] bool is_buried() const { return buried_; }
  /// The share of its top that the ground covers.
  [[nodiscard]] double covered() const { return covered_; }
  /// Whether a point of the site is inside it.
  [[nodiscard]] bool occupies(const Vec3& point_m) const;

  /// Before the bodies step. Returns the mass of bank that it broke out.
  Grams rest_on(Ground& ground, Bodies& bodies, GrainMill& mill);
  /// And then on the soil that has settled in a bed.
  void rest_on(const std::deque<Bed>& beds, Bodies& bodies);
  /// Takes it off the site for good. It is kept far below, buried.
  void haul_away(Bodies& bodies, Colliders& colliders);
  void after_bodies(const Bodies& bodies);
  void find_walls(const GrainSet& grains, GrainRange range, std::vector<WallContact>& walls) const;
  void feel(const GrainSet& grains, const WallContact& wall);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(sweep_.to, bearing_, on_load_, buried_, covered_, seen_revision_, grains_n_,
            grains_power_w_);
  }

 private:
  void measure_cover(const Ground& ground);
  Grams break_out(Ground& ground, GrainMill& mill) const;

  ObjectShape shape_;
  std::vector<Lobe> beads_;
  Grams mass_g_;
  double reach_m_ = 0;
  Eigen::AlignedBox3f bounds_m_;
  Link link_;
  ColliderId collider_;
  std::uint16_t owner_;
  Sweep sweep_;
  Bearing bearing_;
  Contact on_load_;
  bool buried_ = true;
  double covered_ = 0;
  std::uint64_t seen_revision_ = 0;
  Vec3 grains_n_ = Vec3::Zero();
  double grains_power_w_ = 0;
};

}  // namespace berm
