#include "tests/validation/studies.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "sim/core/random.h"
#include "tests/experiments/experiments.h"

namespace berm {
namespace {

struct Place {
  std::string name;
  Settings settings;

  [[nodiscard]] Settings with(const std::string& more) const {
    Settings all = settings;
    all.push_back(more);
    return all;
  }
};

const std::array<Place, 4> places{{
    {"Earth, 0.1 m cells", {}},
    {"Earth, 0.05 m cells", {"site.cell_m=0.05"}},
    {"Moon, 0.1 m cells", {"site.gravity_m_s2=1.62"}},
    {"Moon, 0.05 m cells", {"site.gravity_m_s2=1.62", "site.cell_m=0.05"}},
}};
const std::array<std::string, 7> built_in_soils{"sand", "wet-sand",  "gravel",  "loam",
                                                "clay", "hard-clay", "regolith"};

}  // namespace

std::vector<Study> study_heaps() {
  const std::string x = "repose_deg";
  Study settled("heap-settled", x, "Heap: slope less repose, degrees", {-2.5, 2.5});
  Study grains("heap-grains", x, "Heap with settle = false: slope less repose, degrees", {-4, 4});
  Study round("heap-round", x, "Heap: radius off its mean in the worst direction, %", {0, 5});
  Study creep("heap-creep", x, "Heap: creep in 2 s, mm", {0, 1});
  for (const double repose_deg : {25, 29, 38, 42}) {
    for (std::size_t index = 0; index < places.size(); ++index) {
      const Place& place = places[index];
      for (const bool settle : {true, false}) {
        // Grains on level ground never meet the cells, so one size serves for each gravity.
        if (!settle && (index == 1 || index == 2)) continue;
        const HeapResult heap =
            pour_heap(repose_deg, place.with(fmt::format("site.settle={}", settle)));
        (settle ? settled : grains).add(place.name, repose_deg, heap.slope_deg - repose_deg);
        round.add(place.name, repose_deg, 100 * heap.out_of_round);
        creep.add(place.name, repose_deg, 1000 * heap.creep_m);
      }
    }
  }
  return {settled, grains, round, creep};
}

std::vector<Study> study_columns() {
  const std::string x = "height / radius";
  Study runout("column-runout", x, "Column: run-out over Lube's", {0.85, 1.15});
  Study height("column-height", x, "Column: final height over Lube's", {0.85, 1.15});
  Study steeper("column-steeper", x, "Column: run-out at 38 degrees over that at 30", {0, 0.99});
  const std::array<std::pair<double, std::size_t>, 8> cases{
      {{0.8, 0}, {1.6, 0}, {1.8, 1}, {2.3, 0}, {3, 0}, {1.1, 2}, {1.7, 3}, {2.8, 2}}};
  for (const auto& [aspect, index] : cases) {
    const Place& place = places[index];
    const CollapseResult deposit = collapse_column(aspect, 30, place.settings);
    runout.add(place.name, aspect, deposit.runout);
    if (aspect > 1.7) height.add(place.name, aspect, deposit.height);
    if (aspect == 0.8 || aspect == 3) {
      steeper.add(place.name, aspect,
                  collapse_column(aspect, 38, place.settings).runout / deposit.runout);
    }
  }
  return {runout, height, steeper};
}

std::vector<Study> study_blades() {
  Study force("blade-force", "rake_deg", "Blade: force over the earthmoving equation's",
              {0.8, 1.2});
  Study floor("blade-floor", "heading_deg", "Blade: floor off the edge's path, mm", {0, 20});
  std::uint64_t count = 0;
  for (const std::string& soil : built_in_soils) {
    // The corners of the range and its middle, each with a width, speed and place drawn by lot.
    for (const auto& [depth_m, rake_deg] :
         {std::pair(0.15, 25.0), {0.15, 75}, {0.6, 25}, {0.6, 75}, {0.25, 38}, {0.45, 57}}) {
      const std::uint64_t luck = random_bits(0, count++);
      const double speed_m_s = std::array{0.02, 0.3, 1.0, 1.0}[random_bits(luck, 0) % 4];
      const BladeCase cut{soil,
                          depth_m,
                          rake_deg,
                          std::array{0.3, 1.2, 2.0}[random_bits(luck, 1) % 3],
                          speed_m_s,
                          std::floor(360 * random_unit(luck, 2)),
                          std::min(2.0, 6 * speed_m_s)};
      const Place& place = places[random_bits(luck, 3) % places.size()];
      const BladeResult result = drive_blade(cut, place.settings);
      force.add(soil, rake_deg, result.force_n / result.equation_n,
                fmt::format("({} m deep, {} m wide, {} m/s; {})", depth_m, cut.width_m, speed_m_s,
                            place.name));
      floor.add(soil, cut.heading_deg, 1000 * result.floor_error_m);
    }
  }

  Study change("blade-resolution", "cohesion_kpa",
               "Blade: change of force with grain, cell or heading, %", {-10, 10});
  for (const auto& [soil, cohesion_kpa] : {std::pair("sand", 0), {"loam", 10}, {"clay", 25}}) {
    const double usual_n = drive_blade({.soil = soil}, {}).force_n;
    const auto compare = [&, kpa = cohesion_kpa](const std::string& series,
                                                 const BladeResult& other) {
      change.add(series, kpa, 100 * (other.force_n / usual_n - 1));
    };
    for (const char* setting : {"grain_m=0.05", "grain_m=0.1", "cell_m=0.05"}) {
      compare(setting, drive_blade({.soil = soil}, {std::string("site.") + setting}));
    }
    for (const double heading_deg : {20, 45}) {
      compare(fmt::format("heading {}", heading_deg),
              drive_blade({.soil = soil, .heading_deg = heading_deg}, {}));
    }
  }
  return {force, floor, change};
}

std::vector<Study> study_walls() {
  Study height("wall-height", "critical height, m",
               "Wall: height at failure over the critical height", {0.6, 1.2});
  std::size_t count = 0;
  for (const double critical_m : {1.0, 1.7, 3.0, 5.0}) {
    for (const double friction_deg : {0, 15, 33}) {
      const Place& place = places[count % places.size()];
      const double heading_deg = 23.0 * static_cast<double>(count++);
      double stands = 0.4;
      double fails = 1.6;
      while (fails - stands > 0.02) {
        const double share = (stands + fails) / 2;
        (wall_fails(critical_m, share, friction_deg, heading_deg, place.settings) ? fails
                                                                                  : stands) = share;
      }
      height.add(place.name, critical_m, (stands + fails) / 2,
                 fmt::format("(phi {})", friction_deg));
    }
  }
  return {height};
}

std::vector<Study> study_passes() {
  Study swell("pass-swell", "depth_m", "Pass: spoil over hole, over the soil's swell",
              {0.97, 1.03});
  Study loam("fill-loam", "depth_m", "Fill: loam", {1, 1.1});
  Study sand("fill-sand", "depth_m", "Fill: sand and gravel", {0.95, 1.1});
  Study clay("fill-hard-clay", "depth_m", "Fill: hard clay", {0.8, 0.9});
  for (const std::string& soil : built_in_soils) {
    // Any deeper, hard clay stalls the stick.
    const double depth_m = soil == "hard-clay" ? 0.3 : 0.5;
    const PassResult pass = dig_pass(soil, {fmt::format("script.0.depth_m={}", depth_m)});
    swell.add(places[0].name, depth_m, pass.swell, soil);
    if (soil == "loam") loam.add(soil, depth_m, pass.fill);
    if (soil == "sand" || soil == "gravel") sand.add(soil, depth_m, pass.fill);
    if (soil == "hard-clay") clay.add(soil, depth_m, pass.fill);
  }
  for (std::size_t index = 1; index < places.size(); ++index) {
    const double depth_m = 0.1 + 0.1 * static_cast<double>(index);
    const Settings settings = places[index].with(fmt::format("script.0.depth_m={}", depth_m));
    swell.add(places[index].name, depth_m, dig_pass("regolith", settings).swell);
  }
  return {swell, loam, sand, clay};
}

std::vector<Study> study_random_levers() {
  Study faults("random-faults", "seed", "Random levers: NaNs, grams lost and grains through steel",
               {0, 0});
  Study energy("random-energy", "seed", "Random levers: energy beyond the pumps', kJ",
               {0, most_unearned_j / 1000});
  constexpr double hour_s = 3600;
  const Findings result = flail(hour_s, 1, {"site.grain_m=0.1"});
  faults.add("loam", 1,
             (result.finite ? 0 : 1) + result.lost_kg * 1000 + result.grains_through_steel,
             fmt::format("({:.0f} kg cut)", result.cut_kg));
  energy.add("loam", 1, result.unearned_j / 1000);
  return {faults, energy};
}

}  // namespace berm
