#pragma once

#include "sim/core/geometry.h"

namespace berm {

/// Smooth noise with features of about one unit, from about -1 to 1. It repeats every `period`
/// units, which must be a power of two up to 256.
float smooth_noise(const Vec2& at, int seed, int period = 256);

/// The sum of octaves of smooth_noise, each twice as fine and `gain` times as strong as the last.
float rough_noise(const Vec2& at, int seed, int octaves, float gain = 0.5F, int period = 256);

}  // namespace berm
