#pragma once

#include <vector>

#include "sim/grains/grain_frame.h"
#include "sim/grains/ground_sieve.h"
#include "sim/grains/wall_contact.h"

namespace berm {

/// Contacts between grains and a heightfield. Gentle ground is a smooth floor, and a cliff between
/// two cells is an upright wall.
class GroundWalls {
 public:
  GroundWalls(const Ground& ground, std::uint16_t owner);

  /// `frame` is the ground's own, and `spheres` are grains reaching in it. The contacts come in
  /// the order of their grains. If there is a box, only the grains in it count.
  void find(const GrainSet& grains, const Spheres& spheres, const GrainFrame& frame,
            std::vector<WallContact>& walls, const Eigen::AlignedBox3f* within_m = nullptr) const;

 private:
  void find_one(const GrainSet& grains, std::uint32_t grain, const Vec3f& at_m, float reach_m,
                const GrainFrame& frame, std::vector<WallContact>& walls) const;

  const Ground* ground_;
  std::uint16_t owner_;
  CellScale scale_;
  std::array<float, max_soils> on_bank_{};
  std::array<float, max_soils> on_loose_{};
};

}  // namespace berm
