#include "vehicles/fleet/soiling.h"

#include <numeric>

#include "sim/grains/grain_set.h"

namespace berm {
namespace {

// These rates are chosen by eye: a bucket is dirty after one pass, and its edge bright after two.
constexpr Step steps_between_looks = 6;
constexpr double look_s = steps_between_looks * step_s;
constexpr double soiled_in_s = 1.2;
constexpr double soiled_in_m = 1.5;
constexpr double scoured_in_m = 3;
constexpr double dry_in_s = 600;
/// A machine that only rocks on its springs picks nothing up.
constexpr double least_rub_m = 0.05 * look_s;
constexpr double ground_touches_m = 0.04;
constexpr std::size_t most_grains_tried = 400;

/// The soil that is on an Exposure now, summed over the places where it touches.
struct Smear {
  void add(const Soil& soil, double at_reach_m) {
    // Any soil leaves a film. It cakes if it is wet or sticks to steel.
    const double holds = 0.3 + 0.15 * soil.look.dust + 0.6 * soil.look.wetness;
    cover += std::min(holds + soil.adhesion_kpa / 20, 1.0);
    colour += soil.look.colour;
    damp += soil.look.wetness;
    reach_m = std::max(reach_m, at_reach_m);
    ++places;
  }

  /// Replaces a share of a coat.
  void spread_on(Coat& coat, double share, double carry_m) const {
    if (places == 0 || share <= 0) return;
    const double kept = coat.cover * (1 - share);
    const double laid = share * cover / places;
    const auto fresh = static_cast<float>(laid / (kept + laid));
    coat.colour += fresh * (colour / static_cast<float>(places) - coat.colour);
    coat.damp += fresh * (static_cast<float>(damp / places) - coat.damp);
    coat.cover = static_cast<float>(kept + laid);
    coat.reach_m = std::max(coat.reach_m, static_cast<float>(reach_m + carry_m));
  }

  Vec3f colour = Vec3f::Zero();
  double cover = 0;
  double damp = 0;
  double reach_m = 0;
  int places = 0;
};

Smear smear_of_ground(const Exposure& exposure, const Pose& pose, const Ground& ground) {
  Smear smear;
  for (const Vec3& point_m : exposure.points_m) {
    const Vec3 at_m = pose * point_m;
    const Cell cell = ground.grid().cell_at(at_m.head<2>());
    const bool bare_floor = ground.strata().empty() && ground.loose_m(cell) <= 0;
    if (!bare_floor && at_m.z() < ground.height(cell) + ground_touches_m)
      smear.add(ground.surface_soil(cell), exposure.reach_of(point_m));
  }
  return smear;
}

Smear smear_of_grains(const Exposure& exposure, const Pose& pose, const World& world) {
  Smear smear;
  if (exposure.box_m.isEmpty()) return smear;
  const GrainSet& grains = world.grains();
  const Pose to_part = pose.inverse();
  for (std::size_t grain = 0; grain < grains.size();
       grain += 1 + grains.size() / most_grains_tried) {
    const Vec3 at_m = to_part * grains.at_m(grain);
    if (exposure.box_m.contains(at_m))
      smear.add(world.site().soils[grains.tags[grain].soil], exposure.reach_of(at_m));
  }
  return smear;
}

Vec3 middle_of(const Exposure& exposure) {
  const std::vector<Vec3>& points_m = exposure.points_m;
  if (points_m.empty()) return exposure.end_m;
  return std::accumulate(points_m.begin(), points_m.end(), Vec3(Vec3::Zero())) /
         static_cast<double>(points_m.size());
}

}  // namespace

Soiling::Soiling(const Fleet& fleet, const World& world) : fleet_(&fleet), world_(&world) {
  for (const std::unique_ptr<Machine>& machine : fleet.machines()) {
    const MachineShape shape = machine->shape();
    const MachinePose pose = machine->pose();
    std::vector<Side>& exposed = sides_.emplace_back();
    for (const Exposure& exposure : shape.exposures) {
      const bool lines_bed =
          exposure.inside && !shape.beds.empty() && shape.beds.front().part == exposure.part;
      exposed.push_back({.exposure = exposure,
                         .load = lines_bed ? &machine->model().bed->bed->ground() : nullptr,
                         .was_m = pose.parts[exposure.part] * middle_of(exposure)});
    }
  }
}

void Soiling::follow() {
  if (world_->now() % steps_between_looks != 0) return;
  for (std::size_t machine = 0; machine < sides_.size(); ++machine) {
    const MachinePose pose = fleet_->machines()[machine]->pose();
    for (Side& side : sides_[machine]) look_at(side, pose.parts[side.exposure.part]);
  }
}

void Soiling::look_at(Side& side, const Pose& pose) const {
  const Exposure& exposure = side.exposure;
  Coat& coat = side.coat;
  const Vec3 now_m = pose * middle_of(exposure);
  const double moved_m = (now_m - side.was_m).norm();
  const double rubbed_m = moved_m > least_rub_m ? moved_m : 0;
  side.was_m = now_m;
  coat.damp = std::max(coat.damp - static_cast<float>(look_s / dry_in_s), 0.0F);

  if (side.load != nullptr) {
    smear_of_ground(exposure, Pose::Identity(), *side.load)
        .spread_on(coat, look_s / soiled_in_s, exposure.carry_m);
    return;
  }
  const Smear ground = smear_of_ground(exposure, pose, world_->ground());
  const Smear grains = smear_of_grains(exposure, pose, *world_);
  ground.spread_on(coat, std::min(rubbed_m / soiled_in_m, 1.0), exposure.carry_m);
  // A few stray grains leave less than a bucketful does.
  constexpr double many_grains = 20;
  grains.spread_on(coat, std::min(grains.places / many_grains, 1.0) * look_s / soiled_in_s,
                   exposure.carry_m);
  if (exposure.edge_m > 0 && ground.places + grains.places > 0)
    coat.scoured += (1 - coat.scoured) * static_cast<float>(std::min(rubbed_m / scoured_in_m, 1.0));
}

void Soiling::describe(Frame& frame) const {
  for (std::size_t machine = 0; machine < sides_.size(); ++machine) {
    for (const Side& side : sides_[machine]) frame.machines[machine].coats.push_back(side.coat);
  }
}

}  // namespace berm
