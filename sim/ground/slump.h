#pragma once

#include <vector>

#include "sim/ground/ceilings.h"
#include "sim/ground/ground.h"

namespace berm {

/// Lets loose ground slide until it lies at its angle of repose. Bank never moves here.
class Slump {
 public:
  explicit Slump(const Site& site);

  /// One step's worth of sliding. `tilt` is the slope of the ground's own plane against gravity.
  /// A large slide leaves some of the step to the `grains` that are moving too.
  void step(Ground& ground, const Ceilings& ceilings, const Vec2& tilt = Vec2::Zero(),
            std::size_t grains = 0);

  /// The steepest slope, as rise over run, at which a mix lies.
  [[nodiscard]] double repose_slope(std::span<const std::int32_t> mix_g) const;

 private:
  void slide(Ground& ground, Cell cell, const Ceilings& ceilings, const Vec2& tilt) const;

  std::array<double, max_soils> repose_slope_{};
  double sweeps_per_step_;
  std::vector<Cell> cells_;
};

}  // namespace berm
