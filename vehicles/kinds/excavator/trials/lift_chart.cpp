#include "vehicles/kinds/excavator/trials/lift_chart.h"

#include "sim/contact/narrow_phase.h"
#include "vehicles/kinds/excavator/trials/proving_ground.h"

namespace berm {
namespace {

/// With the undercarriage bolted down, the boom stalls against a tether unless the stick gives way.
double measure_hydraulic_kg(const ExcavatorSpec& spec, const ArmAngles& arm) {
  constexpr double trial_s = 1.5;
  constexpr double given_way_rad = radians(4);
  ProvingGround trial(spec, plinth_site(spec.shape), {.arm_rad = arm});
  const Excavator& machine = trial.machine();
  double most_n = 0;
  while (seconds(trial.world().now()) < trial_s &&
         std::abs(machine.angle_rad(Function::stick) - arm[1]) < given_way_rad) {
    trial.anchor();
    trial.block(Function::bucket);
    const ConstraintId cell = trial.tether(machine.links().moved_by.bucket,
                                           machine.on_tool(spec.hook_m()), -Vec3::UnitZ());
    trial.step(pulling(Function::boom, 0.5));
    most_n = std::max(most_n, trial.reading(cell));
  }
  return most_n / earth_gravity_m_s2;
}

}  // namespace

std::optional<ArmAngles> lifting_pose(const ExcavatorSpec& spec, double radius_m, double height_m) {
  constexpr double reached_m = 1e-3;
  const ArmLinkage linkage(spec.shape);
  const Vec2 place_m(radius_m, height_m - spec.shape.undercarriage.top_z_m);
  const ArmAngles arm = linkage.reach_with_bucket_at(linkage.lowest()[2], spec.hook_m(), place_m);
  if ((linkage.locate(arm, spec.hook_m()) - place_m).norm() > reached_m) return std::nullopt;

  // With room for the arm to dip as the machine tips.
  constexpr double dip_m = 0.25;
  ProvingGround trial(spec, plinth_site(spec.shape), {.arm_rad = arm});
  const World& world = trial.world();
  const Colliders& colliders = world.colliders();
  const ExcavatorLinks& links = trial.machine().links();
  std::vector<Touch> touches;
  for (const Solid& solid : colliders[trial.machine().model().collider].solids) {
    if (solid.link == links.undercarriage || solid.link == links.moved_by.swing) continue;
    Motion dipped = world.bodies().motion(solid.link);
    dipped.pose.pretranslate(-dip_m * Vec3(1, 0, 1));
    touch_ground(world.ground(), dipped, {solid.shape.edge_points_m(2 * dip_m)}, touches);
  }
  for (const auto& [first, second] :
       colliders.near_pairs(trial.machine().model().collider, [](ColliderId) { return false; })) {
    touch_shapes(colliders[first].shape, world.bodies().motion(colliders[first].link),
                 colliders[second].shape, world.bodies().motion(colliders[second].link), touches);
  }
  const bool clear = touches.empty() && radius_m > spec.shape.undercarriage.length_m / 2;
  return clear ? std::optional(arm) : std::nullopt;
}

double measure_tipping_kg(const ExcavatorSpec& spec, const ArmAngles& arm, double swing_deg) {
  constexpr double tilting_rad_s = radians(0.06);
  constexpr double easing_in_s = 0.5;
  constexpr double longest_s = 20;
  ProvingGround trial(spec, plinth_site(spec.shape), {.swing_deg = swing_deg, .arm_rad = arm});
  const Excavator& machine = trial.machine();
  double pull_n = 0;
  while (trial.world().now() < steps(longest_s)) {
    const double time_s = seconds(trial.world().now());
    for (const Function joint : arm_functions) trial.block(joint);
    const Vec3 hook_m = machine.on_tool(spec.hook_m());
    const double speed_m_s =
        tilting_rad_s * hook_m.head<2>().norm() * std::min(1.0, time_s / easing_in_s);
    const ConstraintId cell =
        trial.tether(machine.links().moved_by.bucket, hook_m, -Vec3::UnitZ(), speed_m_s);
    trial.step({});
    pull_n = trial.reading(cell);
    const auto [fewest, most] =
        std::minmax({machine.tracks()[0].loaded_rollers(), machine.tracks()[1].loaded_rollers()});
    if (fewest == 0 || most == 1) break;
  }
  return pull_n / earth_gravity_m_s2;
}

std::vector<LiftPoint> measure_lift_chart(const ExcavatorSpec& spec) {
  // About six columns, at a multiple of half a metre.
  const double arm_m = spec.shape.boom.length_m + spec.shape.stick.length_m;
  const double grid_m = std::max(1.0, std::round(arm_m / 3)) / 2;
  const int lines = static_cast<int>(arm_m / grid_m) + 2;
  std::vector<LiftPoint> chart;
  for (int row = lines; row >= -lines; --row) {
    for (int column = 1; column <= lines; ++column) {
      const std::optional<ArmAngles> arm = lifting_pose(spec, column * grid_m, row * grid_m);
      if (!arm) continue;
      chart.push_back({column * grid_m, row * grid_m, measure_tipping_kg(spec, *arm, 0),
                       measure_tipping_kg(spec, *arm, 90), measure_hydraulic_kg(spec, *arm)});
    }
  }
  return chart;
}

}  // namespace berm
