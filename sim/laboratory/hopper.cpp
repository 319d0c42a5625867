#include "sim/laboratory/hopper.h"

#include "sim/core/random.h"
#include "sim/exchange/deposit.h"

namespace berm {
namespace {

/// The stream leaves this much faster than a solid one would, so that its grains have room.
constexpr double stream_looseness = 1.3;

}  // namespace

Grams run_hopper(const Pour& pour, Step now, Ground& ground, const Ceilings& ceilings,
                 GrainMill& mill) {
  const auto poured_by = [&](Step step) {
    return grams(std::min(pour.mass_kg, pour.rate_kg_s * seconds(step)));
  };
  const Grams mass = poured_by(now + 1) - poured_by(now);
  const double speed_m_s =
      stream_looseness * pour.rate_kg_s /
      (ground.site().soils[pour.soil].loose_density_kg_m3() * pi * square(pour.radius_m));
  const auto in_outlet = [&](double radius_m, std::uint64_t luck) {
    const Vec2 at_m = pour.at_m.head<2>() + heading_vector(2 * pi * random_unit(luck, 0)) *
                                                pour.radius_m * std::sqrt(random_unit(luck, 1));
    const double z_m = pour.at_m.z() + speed_m_s * step_s * random_unit(luck, 2);
    return Birth{at_height(at_m, std::max(z_m, ground.height_at(at_m) + radius_m)),
                 {0, 0, static_cast<float>(-speed_m_s)}};
  };
  const Mix refused = mill.grind(Mix::of(pour.soil, mass), false, in_outlet);
  if (refused.total() > 0)
    ground.add_loose(open_cell_near(ground, ceilings, pour.at_m.head<2>(), now), refused);
  return mass;
}

}  // namespace berm
