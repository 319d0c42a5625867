#include "tests/validation/mistake_studies.h"

#include <fmt/core.h>

#include <array>

#include "tests/experiments/experiments.h"

namespace berm {

std::vector<Study> study_faces() {
  Study force("face-force", "depth_m", "Face: force over passive theory's", {0.7, 1.3});
  int count = 0;
  for (const auto& [cohesion_kpa, friction_deg] :
       {std::pair(0.0, 25.0), {0, 30}, {0, 40}, {4, 35}, {10, 30}, {25, 0}, {70, 25}}) {
    for (const double depth_m : {0.25, 0.6, 1.0}) {
      const FaceCase face{cohesion_kpa, friction_deg, depth_m, 37.0 * count, count % 2 == 1};
      const std::string cell = count++ % 3 == 0 ? "site.cell_m=0.05" : "site.cell_m=0.1";
      force.add(
          face.is_bucket_side ? "a bucket's side" : "bodywork", depth_m, push_face(face, {cell}),
          fmt::format("(c {}, phi {}, heading {})", cohesion_kpa, friction_deg, face.heading_deg));
    }
  }
  for (const auto& [rib_m, heading_deg] : {std::pair(0.5, 0.0), {0.8, 30}}) {
    force.add("a rib", 1.5, push_face({10, 30, 1.5, heading_deg, false, rib_m}, {}));
  }
  return {force};
}

std::vector<Study> study_piles() {
  Study drag("pile-drag", "grain_m", "Pile: force that it adds, over its weight", {0.4, 0.9});
  Study change("pile-resolution", "grain_m", "Pile: change of force with grain or cell, %",
               {-10, 10});
  for (const char* soil : {"sand", "loam", "clay"}) {
    const PileResult usual = doze_pile(soil, {});
    drag.add(soil, 0.07, usual.drag);
    for (const auto& [grain_m, cell_m] : {std::pair(0.1, 0.1), {0.055, 0.1}, {0.07, 0.05}}) {
      const PileResult other =
          doze_pile(soil, {fmt::format("site.grain_m={}", grain_m),
                           fmt::format("site.cell_m={}", cell_m), "site.grain_budget=100000"});
      drag.add(soil, grain_m, other.drag);
      change.add(soil, grain_m, 100 * (other.force_n / usual.force_n - 1));
    }
  }
  return {drag, change};
}

std::vector<Study> study_carry_back() {
  Study stuck("carry-back", "adhesion_kpa", "Carry-back: share of the bucket", {0, 0.22});
  Study rapped("carry-back-rapped", "adhesion_kpa", "Carry-back: the same after a rap", {0, 0.03});
  for (const char* machine : {"excavator-22t", "excavator-5t"}) {
    const bool small = machine == std::string_view("excavator-5t");
    Settings settings{fmt::format("machine.model={}", machine)};
    if (small) {
      settings.insert(settings.end(), {"script.0.from_m=[4.8, 0]", "script.0.to_m=[2.8, 0]",
                                       "script.0.depth_m=0.15", "script.1.at_m=[0, 4]"});
    }
    for (const double adhesion_kpa : {0, 2, 4, 8, 16}) {
      const CarryBackResult left = tip_sticky_load("clay", adhesion_kpa, settings);
      stuck.add(machine, adhesion_kpa, left.after_tipping);
      rapped.add(machine, adhesion_kpa, left.after_a_rap);
    }
  }
  return {stuck, rapped};
}

std::vector<Study> study_beginner() {
  const std::string x = "seed";
  Study faults("beginner-faults", x,
               "Beginner: NaNs, grams lost, grains through steel and buckets anchored", {0, 0});
  Study ground("beginner-ground", x, "Beginner: ground inside the machine, m",
               {0, most_ground_in_solid_m});
  Study leap("beginner-leap", x, "Beginner: height of the machine's greatest leap, m",
             {0, most_leap_m});
  Study energy("beginner-energy", x, "Beginner: energy beyond the pumps', kJ",
               {0, most_unearned_j / 1000});
  constexpr double hour_s = 3600;
  const std::array soils{"sand", "wet-sand", "gravel", "loam", "clay", "hard-clay", "regolith"};
  double worked_s = 0;
  for (std::uint64_t seed = 1; worked_s < hour_s; ++seed) {
    const BeginnerCase trial{soils[seed % soils.size()],
                             seed % 2 == 0 ? "excavator-22t" : "excavator-5t", seed, 120};
    const Findings found = blunder(trial);
    worked_s += found.lasted_s;
    const auto at = static_cast<double>(seed);
    faults.add(
        trial.machine, at,
        (found.finite ? 0 : 1) + found.lost_kg * 1000 + found.grains_through_steel + found.anchored,
        fmt::format("({}, {:.0f} s, {:.0f} kg cut, {} anchored)", trial.soil, found.lasted_s,
                    found.cut_kg, found.anchored));
    ground.add(trial.machine, at, found.ground_in_solid_m, found.deepest);
    leap.add(trial.machine, at, found.highest_leap_m);
    energy.add(trial.machine, at, found.unearned_j / 1000);
  }
  return {faults, ground, leap, energy};
}

}  // namespace berm
