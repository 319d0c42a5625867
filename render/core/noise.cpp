#include "render/core/noise.h"

#include <stb_perlin.h>

#include <algorithm>

namespace berm {

float smooth_noise(const Vec2& at, int seed, int period) {
  // Off the lattice's planes, where Perlin's noise is zero at every node.
  constexpr float slice = 0.37F;
  constexpr float to_unit_range = 1.5F;
  return to_unit_range * stb_perlin_noise3_seed(static_cast<float>(at.x()),
                                                static_cast<float>(at.y()), slice, period, period,
                                                0, seed);
}

float rough_noise(const Vec2& at, int seed, int octaves, float gain, int period) {
  constexpr int longest_period = 256;
  float sum = 0;
  float weight = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += weight * smooth_noise(at * (1 << octave), seed + octave,
                                 std::min(period << octave, longest_period));
    weight *= gain;
  }
  return sum;
}

}  // namespace berm
