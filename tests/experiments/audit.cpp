#include "tests/experiments/audit.h"

#include "sim/tools/plating.h"
#include "sim/world/world.h"
#include "tests/experiments/bench.h"
#include "vehicles/fleet/fleet.h"
#include "vehicles/kinds/excavator/excavator.h"

namespace berm {
namespace {

constexpr Step audit_steps = 30;
constexpr Step steel_steps = 5;
/// Soil that fails under a machine becomes grains where it lay, and they take a moment to get out.
constexpr int looks_to_get_out = 4;

/// Of the bodies, of the grains, and of the ground against how it first lay. The site must be of
/// one soil.
double energy_j(const World& world) {
  const Site& site = world.site();
  const Ground& ground = world.ground();
  const double bank_kg_m =
      site.soils[site.strata.front().soil].density_kg_m3 * site.grid.cell_area_m2();
  double raised_kg_m = 0;
  for_each_worked_cell(site.grid, ground.surface(), [&](Cell cell, double z_m, double loose_m) {
    const double surveyed_m = ground.surveyed_z(cell);
    raised_kg_m += bank_kg_m * (square(z_m - loose_m) - square(surveyed_m)) / 2;
    if (loose_m > 0) {
      raised_kg_m += kilograms(ground.loose(cell).total()) * (z_m - loose_m / 2);
    }
  });
  for (const Tool& tool : world.tools()) {
    const Load& stuck = tool.plating().carry_back().load();
    raised_kg_m += kilograms(stuck.mass) * (tool.plating().sweep().to * stuck.centre_m()).z();
  }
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

/// How far inside a solid a point of its own frame is; negative outside.
double depth_in_m(const Solid& solid, const Vec3& local_m) {
  double depth_m = local_m.z() - solid.shape.bounds_m().min().z() - solid.sole_m;
  for (const Convex::Face& face : solid.shape.faces()) {
    depth_m = std::min(depth_m, -face.plane.signedDistance(local_m));
  }
  return depth_m;
}

}  // namespace

Audit::Audit(Simulation& run) : run_(&run), last_j_(energy_j(run.world()) + oil_energy_j(run)) {}

void Audit::step(const Levers& levers) {
  Simulation& run = *run_;
  const World& world = run.world();
  const Tool& bucket = world.tools().front();
  const bool watch_steel = run.now() % steel_steps == 0;
  const auto before_m = around(bucket, watch_steel ? world.grains() : GrainSet{});
  run.step({.controls = {.levers = levers}});
  findings_.finite = findings_.finite && std::ranges::all_of(run.channels(), [](double value) {
                       return std::isfinite(value);
                     });
  findings_.lost_kg = std::max(findings_.lost_kg, std::abs(run.channel("soil.lost_kg")));
  findings_.cut_kg = run.channel("soil.cut_kg");
  if (watch_steel) {
    for (const auto& [id, at_m] : around(bucket, world.grains())) {
      const auto was = before_m.find(id);
      if (was != before_m.end() &&
          bucket.plating().shell().blocked({was->second, 0}, {at_m, 0}).contains(0)) {
        ++findings_.grains_through_steel;
      }
    }
  }
  unearned_j_ -= run.channel("pump.power_w") * step_s;
  if (run.now() % audit_steps != 0) return;
  weigh_energy();
  search_solids();
}

void Audit::weigh_energy() {
  const double now_j = energy_j(run_->world()) + oil_energy_j(*run_);
  unearned_j_ = std::max(0.0, unearned_j_ + now_j - std::exchange(last_j_, now_j));
  findings_.unearned_j = std::max(findings_.unearned_j, unearned_j_);
}

void Audit::search_solids() {
  const World& world = run_->world();
  const Ground& ground = world.ground();
  const GrainSet& grains = world.grains();
  std::unordered_map<std::uint32_t, int> inside;
  for (const Solid& solid : world.colliders()[run_->fleet().seat()->model().collider].solids) {
    if (solid.meets == Meets::no_soil) continue;
    const Pose pose = world.bodies().motion(solid.link).pose;
    const Pose into = pose.inverse();
    const Box box_m = solid.shape.bounds_m().transformed(pose);
    for_each_cell(
        ground.grid(), {box_m.min().head<2>(), box_m.max().head<2>()},
        [&](Cell cell, const Vec2& centre_m) {
          const double top_m = std::min(ground.height(cell), box_m.max().z());
          for (int cells = 0; cells * ground.grid().cell_m < top_m - box_m.min().z(); ++cells) {
            const double z_m = top_m - cells * ground.grid().cell_m;
            const double depth_m = depth_in_m(solid, into * at_height(centre_m, z_m));
            if (depth_m <= findings_.ground_in_solid_m) continue;
            findings_.ground_in_solid_m = depth_m;
            findings_.deepest = fmt::format("{} at {} s", solid.name, seconds(run_->now()));
          }
        });
    for (std::size_t grain = 0; grain < grains.size(); ++grain) {
      if (box_m.contains(grains.at_m(grain)) &&
          depth_in_m(solid, into * grains.at_m(grain)) > grains.places[grain].w) {
        inside[grains.tags[grain].id] = looks_inside_[grains.tags[grain].id] + 1;
      }
    }
  }
  for (const auto& [id, looks] : inside) {
    if (looks == looks_to_get_out) ++findings_.grains_through_steel;
  }
  looks_inside_ = std::move(inside);
}

}  // namespace berm
