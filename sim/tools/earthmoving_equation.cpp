#include "sim/tools/earthmoving_equation.h"

#include <algorithm>
#include <utility>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"

namespace berm {
namespace {

/// The equation is singular where rake, both frictions and the failure angle add up to a half turn.
constexpr double most_angle_sum_rad = radians(175);
constexpr double least_rake_rad = radians(12);
constexpr double least_failure_rad = radians(5);
constexpr double most_failure_rad = radians(80);
constexpr int golden_sections = 16;

template <class Function>
double least_between(double low, double high, Function function) {
  constexpr double golden = std::numbers::phi - 1;
  double left = high - golden * (high - low);
  double right = low + golden * (high - low);
  double at_left = function(left);
  double at_right = function(right);
  for (int section = 0; section < golden_sections; ++section) {
    if (at_left < at_right) {
      high = std::exchange(right, left);
      left = high - golden * (high - low);
      at_right = std::exchange(at_left, function(left));
    } else {
      low = std::exchange(left, right);
      right = low + golden * (high - low);
      at_left = std::exchange(at_right, function(right));
    }
  }
  return (low + high) / 2;
}

}  // namespace

Wedge weakest_wedge(const Cut& cut, const Strength& soil, double gravity_m_s2) {
  const double frictions_rad = soil.friction_rad + soil.tool_friction_rad;
  const double steepest_rad = most_angle_sum_rad - frictions_rad - 2 * least_failure_rad;
  const double rake_rad = std::max(least_rake_rad, std::min({cut.rake_rad, pi / 2, steepest_rad}));
  const double cot_rake = 1 / portable::tan(rake_rad);
  const double push_cos = portable::cos(rake_rad + soil.tool_friction_rad);
  const double push_sin = portable::sin(rake_rad + soil.tool_friction_rad);
  const double tan_friction = portable::tan(soil.friction_rad);
  const double slope_cos = portable::cos(cut.slope_rad);
  const double slope_sin = portable::sin(cut.slope_rad);
  const double d = cut.depth_m;

  const auto push_n = [&](double tan_failure) {
    const double cot_failure = 1 / tan_failure;
    const double cot_sum = (1 - tan_failure * tan_friction) / (tan_failure + tan_friction);
    const double run = cot_rake + cot_failure;
    const double side = cut.crescents * d * std::sqrt(square(run) - square(cot_rake)) / cut.width_m;
    const double lean = std::max(0.0, slope_cos + slope_sin * cot_sum);
    const double weight = soil.density_kg_m3 * gravity_m_s2 * d * run / 2 * (1 + 2 * side / 3);
    const double surcharge = cut.surcharge_pa * run * (1 + side);
    const double cohesion = soil.cohesion_pa * (1 + cot_failure * cot_sum) * (1 + side);
    const double adhesion = soil.adhesion_pa * (1 - cot_rake * cot_sum);
    const double inertia = soil.density_kg_m3 * square(cut.speed_m_s) * (tan_failure + cot_sum) /
                           (1 + tan_failure * cot_rake);
    return cut.width_m * d * ((weight + surcharge) * lean + cohesion + adhesion + inertia) /
           (push_cos + push_sin * cot_sum);
  };
  const double most_rad = std::clamp(most_angle_sum_rad - frictions_rad - rake_rad,
                                     least_failure_rad, most_failure_rad);
  const double tan_failure =
      least_between(portable::tan(least_failure_rad), portable::tan(most_rad), push_n);
  const double p_n = std::max(0.0, push_n(tan_failure));
  const double stuck_n = soil.adhesion_pa * cut.width_m * d;
  return {p_n * push_sin + stuck_n * cot_rake, p_n * push_cos - stuck_n,
          portable::atan(tan_failure)};
}

}  // namespace berm
