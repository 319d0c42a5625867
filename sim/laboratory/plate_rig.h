#pragma once

#include "sim/ground/ground.h"
#include "sim/ground/world_spec.h"

namespace berm {

/// Pushes a disc into the ground at a steady speed, and measures what the ground bears.
class PlateRig {
 public:
  /// The rig's stroke. At its end the plate stays where it is.
  static constexpr double deepest_m = 10;

  PlateRig(const Plate& plate, const Ground& ground);

  void push(Ground& ground);

  [[nodiscard]] double depth_m() const { return depth_m_; }
  /// On the plate, upward.
  [[nodiscard]] double force_n() const { return force_n_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(depth_m_, force_n_);
  }

 private:
  Plate plate_;
  std::vector<Cell> cells_;  ///< Under it.
  double start_z_m_ = 0;
  double depth_m_ = 0;
  double force_n_ = 0;
};

}  // namespace berm
