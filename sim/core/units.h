#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace berm {

/// Soil is counted in whole grams everywhere, so the ledger balances exactly.
using Grams = std::int64_t;

/// Steps since the start of the run.
using Step = std::int64_t;

inline constexpr int steps_per_second = 60;
inline constexpr double step_s = 1.0 / steps_per_second;
inline constexpr double pi = std::numbers::pi;
inline constexpr double earth_gravity_m_s2 = 9.81;

constexpr double radians(double angle_deg) { return angle_deg * pi / 180; }
constexpr double degrees(double angle_rad) { return angle_rad * 180 / pi; }
constexpr double kilograms(Grams mass) { return static_cast<double>(mass) / 1000; }
constexpr double seconds(Step steps) { return static_cast<double>(steps) / steps_per_second; }
inline Grams grams(double mass_kg) { return std::llround(mass_kg * 1000); }
inline Step steps(double time_s) { return std::llround(time_s * steps_per_second); }

template <class Number>
constexpr Number square(Number value) {
  return value * value;
}

}  // namespace berm
