#pragma once

#include <memory>

#include "sim/core/solver_names.h"
#include "sim/ground/ceilings.h"
#include "sim/tools/bearing.h"

namespace berm {

/// A bucket or a blade: an edge that cuts, a back that bears, and plates that hold grains.
class Tool {
 public:
  Tool(const ToolShape& shape, Link link, std::uint16_t owner, Ground& ground,
       const Bodies& bodies);
  ~Tool();
  Tool(const Tool&) = delete;
  Tool& operator=(const Tool&) = delete;

  /// All that soil, boulders and pipes exert on it, the weight of its load included.
  [[nodiscard]] Vec3 soil_force_n() const;
  [[nodiscard]] Grams load_g() const;
  /// As loose soil.
  [[nodiscard]] double load_m3() const;
  /// The part of that which has stuck to it.
  [[nodiscard]] double stuck_m3() const;
  [[nodiscard]] Grams stuck_g() const;
  [[nodiscard]] bool is_cutting() const;
  [[nodiscard]] bool is_near_ground() const { return bearing_.near_ground(); }

  [[nodiscard]] CuttingEdge& edge() { return *edge_; }
  [[nodiscard]] const CuttingEdge& edge() const { return *edge_; }
  [[nodiscard]] Plating& plating() { return *plating_; }
  [[nodiscard]] const Plating& plating() const { return *plating_; }

  void set_objects_n(const Vec3& force_n) { objects_n_ = force_n; }
  void before_bodies(Bodies& bodies);
  /// Cuts and sweeps the ground. Returns the mass of bank that was cut.
  Grams after_bodies(const Bodies& bodies, GrainMill& mill, Ceilings& ceilings);

  /// Whether a grain is on the tool or in the soil that it is pushing, and so must not settle.
  /// Valid after after_bodies().
  [[nodiscard]] bool holds_up(const Vec3& grain_m) const {
    return zone_m_.contains(at_height(to_zone_ * grain_m.head<2>(), grain_m.z()));
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(*plating_, *edge_, bearing_, objects_n_);
  }

 private:
  void mark_zone(const Pose& pose);

  Ground* ground_;
  std::unique_ptr<Plating> plating_;
  std::unique_ptr<CuttingEdge> edge_;
  Bearing bearing_;
  Vec3 objects_n_ = Vec3::Zero();
  Eigen::Matrix2d to_zone_ = Eigen::Matrix2d::Identity();  ///< Turns the cutting direction to +x.
  Eigen::AlignedBox3d zone_m_;
};

}  // namespace berm
