#pragma once

#include "sim/objects/object_shapes.h"
#include "sim/solver_names.h"
#include "sim/tools/bearing.h"

namespace berm {

/// A boulder or a pipe. It is fixed while ground lies on most of its top. Once that is dug away it
/// is a free body in a socket of its own shape.
class Object {
 public:
  Object(const ObjectSpec& spec, std::uint16_t owner, const Ground& ground, Bodies& bodies);

  [[nodiscard]] const ObjectShape& shape() const { return shape_; }
  [[nodiscard]] const std::vector<Lobe>& beads() const { return beads_; }
  /// From its centre to its farthest point.
  [[nodiscard]] double reach_m() const { return reach_m_; }
  [[nodiscard]] Link link() const { return link_; }
  [[nodiscard]] std::uint16_t owner() const { return owner_; }
  [[nodiscard]] const Pose& pose() const { return sweep_.to; }
  [[nodiscard]] bool is_buried() const { return buried_; }
  /// The share of its top that the ground covers.
  [[nodiscard]] double covered() const { return covered_; }
  /// Whether a point of the site is inside it.
  [[nodiscard]] bool occupies(const Vec3& point_m) const;

  // Before the bodies step, in this order. rest_on() returns the mass of bank that it broke out.
  Grams rest_on(Ground& ground, Bodies& bodies, GrainMill& mill);
  void meet(const Plating& plating, Bodies& bodies);
  void meet(const Object& other, Bodies& bodies);

  void after_bodies(const Bodies& bodies);
  void find_walls(const GrainSet& grains, GrainRange range, std::vector<WallContact>& walls) const;
  void feel(const GrainSet& grains, const WallContact& wall);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(sweep_.to, bearing_, buried_, covered_, seen_revision_, pressing_n_, grains_n_,
            grains_power_w_);
  }

 private:
  void measure_cover(const Ground& ground);
  Grams break_out(Ground& ground, GrainMill& mill) const;
  void touch(Bodies& bodies, Link other, const Vec3& point_m, const Vec3& normal, double gap_m);

  ObjectShape shape_;
  std::vector<Lobe> beads_;
  double reach_m_ = 0;
  Eigen::AlignedBox3f bounds_m_;
  Link link_;
  std::uint16_t owner_;
  Sweep sweep_;
  Bearing bearing_;
  bool buried_ = true;
  double covered_ = 0;
  std::uint64_t seen_revision_ = 0;
  double pressing_n_ = 0;  ///< Mean of its contacts with other bodies, in the last step.
  Vec3 grains_n_ = Vec3::Zero();
  double grains_power_w_ = 0;
  std::vector<RestraintId> contacts_;
};

}  // namespace berm
