#include <toml++/toml.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "sim/tools/cutting_edge.h"
#include "tests/experiments/bench.h"
#include "tests/sim/rig.h"
#include "tests/validation/studies.h"

// Runs the cases of peer/cases.toml, and compares them with what LIGGGHTS measured on the same.

namespace berm {
namespace {

using Node = toml::node_view<const toml::node>;

double number(const Node& node) { return node.value<double>().value(); }

struct Work {
  double draft_n = 0;
  double down_n = 0;
  double load_kg = 0;
};

WorldSpec sand_bed(const Node& soil, const Node& blade) {
  Settings settings{"site.size_m=[24, 14]",
                    "soil.sample.base=sand",
                    "soil.sample.swell=1",
                    "soil.sample.cohesion_kpa=0",
                    "soil.sample.adhesion_kpa=0",
                    fmt::format("soil.sample.repose_deg={}", number(soil["friction_deg"]))};
  for (const auto& [key, value] : *soil.as_table()) {
    settings.push_back(fmt::format("soil.sample.{}={}", key.str(), number(Node(value))));
  }
  WorldSpec spec = laboratory("blade", settings).world;
  spec.blades.clear();
  if (!blade) return spec;
  spec.blades.push_back({.edge_m = {0, 0, -number(blade["depth_m"])},
                         .width_m = number(blade["width_m"]),
                         .length_m = number(blade["length_m"]),
                         .rake_deg = number(blade["rake_deg"])});
  return spec;
}

Vec3 velocity_m_s(const Node& move) {
  if (!move["by_m"]) return Vec3::Zero();
  return Vec3(number(move["by_m"][0]), 0, number(move["by_m"][1])) / number(move["for_s"]);
}

/// All that stands above the old surface, before a blade and between its ends.
double pile_kg(const World& world, const Blade& blade, double edge_x_m) {
  const double top_x_m = edge_x_m + blade.length_m * std::cos(radians(blade.rake_deg));
  const auto is_before = [&](const Vec2& at_m) {
    return at_m.x() < top_x_m && std::abs(at_m.y()) < blade.width_m / 2;
  };
  double mass_kg = 0;
  for (std::size_t grain = 0; grain < world.grains().size(); ++grain) {
    const Vec3 at_m = world.grains().at_m(grain);
    if (at_m.z() > 0 && is_before(at_m.head<2>())) {
      mass_kg += kilograms(world.grains().tags[grain].mass_g);
    }
  }
  const Site& site = world.site();
  const double kg_per_m = site.grid.cell_area_m2() * site.soils[site.strata[0].soil].density_kg_m3;
  for_each_worked_cell(site.grid, world.ground().surface(), [&](Cell cell, double z_m, double) {
    if (is_before(site.grid.centre_m(cell))) mass_kg += kg_per_m * std::max(0.0, z_m);
  });
  return mass_kg;
}

/// Adds the step just taken to the means, if it falls in the case's time.
void measure(const World& world, const Node& item, Work& work) {
  const Step from = steps(number(item["from_s"]));
  const Step to = steps(number(item["to_s"]));
  if (world.now() <= from || world.now() > to) return;
  const Vec3 force_n = world.tools().front().soil_force_n() / static_cast<double>(to - from);
  work.draft_n += force_n.x();
  work.down_n -= force_n.z();
}

Work work_blade(const Node& soil, const Node& item) {
  WorldSpec spec = sand_bed(soil, item["blade"]);
  const Node move = item["move"][0];
  spec.blades[0].velocity_m_s = velocity_m_s(move);
  World world(spec);
  Work work;
  while (world.now() < steps(number(move["for_s"]))) {
    world.step();
    measure(world, item, work);
  }
  work.load_kg = pile_kg(world, spec.blades[0], number(move["by_m"][0]));
  return work;
}

Work work_bucket(const Node& soil, const Node& item) {
  const Node bucket = item["bucket"];
  const Simulation with_machine(
      laboratory("one-pass", {"machine.model=" + bucket["machine"].value<std::string>().value()}));
  World world(sand_bed(soil, {}));
  const Vec3 pitch_axis = -Vec3::UnitY();
  Carriage carriage(world, {number(bucket["pin_m"][0]), 0, number(bucket["pin_m"][1])},
                    rotation_3d(radians(number(bucket["pitch_deg"])), pitch_axis));
  const Tool& tool =
      world.attach_tool(with_machine.world().tools().front().edge().shape(), carriage.link());
  Work work;
  for (const toml::node& each : *item["move"].as_array()) {
    const Node move(each);
    const double time_s = number(move["for_s"]);
    const Vec3 spin_rad_s = pitch_axis * radians(move["turn_deg"].value_or(0.0)) / time_s;
    for (Step step = 0; step < steps(time_s); ++step) {
      carriage.move(step_s, velocity_m_s(move), spin_rad_s);
      measure(world, item, work);
    }
  }
  work.load_kg = kilograms(tool.load_g());
  return work;
}

}  // namespace

std::vector<Study> study_peer() {
  const std::filesystem::path folder = BERM_PEER_FOLDER;
  const toml::table cases = toml::parse_file((folder / "cases.toml").string());
  const nlohmann::json peer = nlohmann::json::parse(std::ifstream(folder / "liggghts.json"));

  const std::string x = "LIGGGHTS's force, kN";
  Study friction("peer-friction", "friction_deg",
                 "LIGGGHTS: friction in shear less the soil's, degrees", {-1.5, 1.5});
  Study blades("peer-blades", x, "Blade: force over LIGGGHTS's", {0.8, 1.2});
  Study pile("peer-pile", x, "Dozed pile: force over LIGGGHTS's", {0.8, 1.2});
  Study bucket("peer-bucket", x, "Bucket: force over LIGGGHTS's", {0.8, 1.2});
  Study fill("peer-fill", x, "Bucket: fill over LIGGGHTS's", {0.9, 1.1});
  const double friction_deg = number(cases["soil"]["friction_deg"]);
  friction.add("sand", friction_deg, peer.at("friction_deg").get<double>() - friction_deg);

  for (const toml::node& each : *cases["case"].as_array()) {
    const Node item(each);
    const std::string name = item["name"].value<std::string>().value();
    const nlohmann::json& fine = peer.at("fine").at(name);
    const Work theirs{fine.at("draft_n"), fine.at("down_n"), fine.at("load_kg")};
    const Work ours = (item["blade"] ? work_blade : work_bucket)(cases["soil"], item);
    Study& force = item["bucket"] ? bucket : name == "pile" ? pile : blades;
    force.add(
        name, theirs.draft_n / 1000, ours.draft_n / theirs.draft_n,
        fmt::format("(draft {:.0f} N, down {:.0f} N against {:.0f}, load {:.0f} kg against {:.0f})",
                    ours.draft_n, ours.down_n, theirs.down_n, ours.load_kg, theirs.load_kg));
    if (item["bucket"]) fill.add(name, theirs.draft_n / 1000, ours.load_kg / theirs.load_kg);
  }
  return {friction, blades, pile, bucket, fill};
}

}  // namespace berm
