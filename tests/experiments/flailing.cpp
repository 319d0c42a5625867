#include <unordered_map>

#include "scenarios/simulation/simulation.h"
#include "sim/core/random.h"
#include "sim/tools/plating.h"
#include "sim/world/world.h"
#include "tests/experiments/bench.h"
#include "vehicles/fleet/fleet.h"
#include "vehicles/kinds/excavator/excavator.h"

namespace berm {
namespace {

/// Of the bodies, of the grains, and of the ground against how it first lay. The site must be flat
/// and of one soil.
double energy_j(const World& world) {
  const Site& site = world.site();
  const Ground& ground = world.ground();
  const double bank_kg_m =
      site.soils[site.strata.front().soil].density_kg_m3 * site.grid.cell_area_m2();
  double raised_kg_m = 0;
  for_each_worked_cell(site.grid, ground.surface(), [&](Cell cell, double z_m, double loose_m) {
    raised_kg_m += bank_kg_m * square(z_m - loose_m) / 2;
    if (loose_m > 0) raised_kg_m += kilograms(ground.loose(cell).total()) * (z_m - loose_m / 2);
  });
  double moving_j = 0;
  const GrainSet& grains = world.grains();
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    const double mass_kg = kilograms(grains.tags[grain].mass_g);
    raised_kg_m += mass_kg * grains.at_m(grain).z();
    moving_j += mass_kg * grains.speeds[grain].xyz().squaredNorm() / 2;
  }
  return world.bodies().energy_j() + raised_kg_m * site.gravity_m_s2 + moving_j;
}

/// In the compressed oil of the arm's cylinders.
double oil_energy_j(const Simulation& run) {
  const ExcavatorSpec& machine = dynamic_cast<const Excavator&>(*run.fleet().seat()).spec();
  double stored_j = 0;
  for (const auto& [name, cylinder] : {std::pair("boom", machine.shape.boom_cylinder),
                                       {"stick", machine.shape.stick_cylinder},
                                       {"bucket", machine.shape.bucket_cylinder}}) {
    const ActuatorSpec oil = cylinder_actuator(cylinder, machine.hydraulics);
    const double force_n = 1e6 * (run.channel(fmt::format("{}.head_mpa", name)) * oil.area_m2[0] -
                                  run.channel(fmt::format("{}.rod_mpa", name)) * oil.area_m2[1]);
    stored_j += square(force_n) / (2 * oil.stiffness_n_m);
  }
  return stored_j;
}

/// Grains near the bucket, in its frame, by id.
std::unordered_map<std::uint32_t, Vec3f> around(const Tool& bucket, const GrainSet& grains) {
  const GrainFrame frame(bucket.plating().sweep(), grains);
  std::unordered_map<std::uint32_t, Vec3f> places_m;
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    const Vec3f local_m = frame.local_at_end(grains.places[grain].xyz());
    if (bucket.plating().shell().bounds().exteriorDistance(local_m) < 0.3F) {
      places_m.emplace(grains.tags[grain].id, local_m);
    }
  }
  return places_m;
}

/// Held for a second or two. A quarter of the time all are neutral, when no energy may be gained.
Levers random_levers(unsigned seed, std::uint64_t spell) {
  const std::uint64_t luck = random_bits(seed, spell);
  Levers levers{};
  if (random_unit(luck, 0) < 0.25) return levers;
  std::uint64_t draw = 1;
  for (const Function function : functions) {
    const double used = index_of(function) < 3 ? 0.7 : 0.25;
    if (random_unit(luck, draw++) < used) levers[function] = random_signed(luck, draw++);
  }
  // Left to chance, the boom would drift up and the bucket would seldom touch the ground.
  if (levers[Function::boom] > 0 && random_unit(luck, draw) < 0.4)
    levers[Function::boom] = -levers[Function::boom];
  return levers;
}

}  // namespace

FlailResult flail(double duration_s, unsigned seed, const Settings& settings) {
  Simulation run(laboratory("one-pass", settings));
  const World& world = run.world();
  const Tool& bucket = world.tools().front();
  const std::size_t power = run.channel_index("pump.power_w");
  const std::size_t lost = run.channel_index("soil.lost_kg");
  constexpr Step spell_steps = 90;
  constexpr Step audit_steps = 30;
  constexpr Step steel_steps = 5;
  FlailResult result;
  double last_j = energy_j(world) + oil_energy_j(run);
  double unearned_j = 0;
  while (run.now() < steps(duration_s) && result.finite) {
    const bool watch_steel = run.now() % steel_steps == 0;
    const auto before_m = around(bucket, watch_steel ? world.grains() : GrainSet{});
    run.step({.controls = {.levers = random_levers(seed, run.now() / spell_steps)}});
    result.finite =
        std::ranges::all_of(run.channels(), [](double value) { return std::isfinite(value); });
    result.lost_kg = std::max(result.lost_kg, std::abs(run.channels()[lost]));
    if (watch_steel) {
      for (const auto& [id, at_m] : around(bucket, world.grains())) {
        const auto was = before_m.find(id);
        if (was != before_m.end() &&
            bucket.plating().shell().blocked({was->second, 0}, {at_m, 0}).contains(0)) {
          ++result.grains_through_steel;
        }
      }
    }
    unearned_j -= run.channels()[power] * step_s;
    if (run.now() % audit_steps != 0) continue;
    const double now_j = energy_j(world) + oil_energy_j(run);
    unearned_j = std::max(0.0, unearned_j + now_j - std::exchange(last_j, now_j));
    result.unearned_j = std::max(result.unearned_j, unearned_j);
  }
  result.cut_kg = run.channel("soil.cut_kg");
  return result;
}

}  // namespace berm
