#pragma once

#include <vector>

#include "sim/grains/grain_frame.h"
#include "sim/grains/wall_contact.h"
#include "sim/ground/ground.h"

namespace berm {

/// Contacts between grains and a heightfield. Gentle ground is a smooth floor, and a cliff between
/// two cells is an upright wall.
class GroundWalls {
 public:
  GroundWalls(const Ground& ground, std::uint16_t owner);

  /// `frame` is the ground's own.
  void find(const GrainSet& grains, std::uint32_t grain, const GrainFrame& frame,
            std::vector<WallContact>& walls) const;

 private:
  const Ground* ground_;
  std::uint16_t owner_;
  float cell_m_;
  Eigen::Vector2f half_cells_;
  std::array<float, max_soils> on_bank_{};
  std::array<float, max_soils> on_loose_{};
};

}  // namespace berm
