#include "vehicles/kinds/excavator/excavator.h"

#include "sim/world/snapshot.h"
#include "vehicles/model/tool_height.h"

namespace berm {
namespace {

/// The bucket at mid reach: ready, with its teeth down and clear of the ground, or parked flat.
ArmAngles starting_arm(const ExcavatorSpec& spec, const ArmLinkage& linkage, const Ground& ground,
                       const Pose& house, bool parked) {
  constexpr double reach_share = 0.75;     // Of boom and stick end to end.
  constexpr double ready_clearance = 0.5;  // In tip radii.
  constexpr double parked_clearance_m = 0.02;
  constexpr int passes = 4;
  const ShellShape& shell = spec.shape.bucket.shell;
  const double flat_rad = -bearing_rad(shell.profile_m[1] - shell.profile_m[0]);
  const double clearance_m = parked ? parked_clearance_m : ready_clearance * spec.tip_m().norm();
  Vec2 tip_m(spec.shape.house.boom_pin_m.x() +
                 reach_share * (spec.shape.boom.length_m + spec.shape.stick.length_m),
             0);
  ArmAngles angles;
  for (int pass = 0; pass < passes; ++pass) {
    angles = linkage.reach(spec.tip_m(), tip_m, parked ? flat_rad : -pi / 2);
    const auto on_site = [&](const Vec2& on_bucket_m, double left_m) -> Vec3 {
      return house * in_plane(linkage.locate(angles, on_bucket_m), left_m);
    };
    tip_m.y() += clearance_m - height_above_ground_m(shell, ground, on_site);
  }
  return angles;
}

ExcavatorLinks set_down(const ExcavatorSpec& spec, const ArmLinkage& linkage,
                        const ExcavatorStart& start, World& world) {
  const UndercarriageShape& tracks = spec.shape.undercarriage;
  const Pose undercarriage =
      rest_on_tracks(world.ground(), tracks, start.at_m, radians(start.heading_deg),
                     spec.masses.total_kg() * world.site().gravity_m_s2);
  const double swing_rad = radians(start.swing_deg);
  const Pose house = undercarriage * Eigen::Translation3d(0, 0, tracks.top_z_m) *
                     rotation_3d(swing_rad, Vec3::UnitZ());
  const ArmAngles arm = start.arm_rad
                            ? linkage.limited(*start.arm_rad)
                            : starting_arm(spec, linkage, world.ground(), house, start.parked);
  return add_excavator_body(world.bodies(), spec, undercarriage, swing_rad, arm);
}

std::vector<Circuit> circuits_of(const ExcavatorSpec& spec) {
  const std::vector<LeverSpec> levers = excavator_levers();
  std::vector<Circuit> circuits(functions.size());
  for (const Function function : functions) {
    circuits[function].lever = levers[function];
    circuits[function].valve = spec.valves[function];
  }
  for (const Function joint : arm_functions) {
    circuits[joint].actuator = cylinder_actuator(cylinder_of(spec.shape, joint), spec.hydraulics);
  }
  circuits[Function::swing].actuator = motor_actuator(spec.swing_motor, 2 * pi, spec.hydraulics);
  for (const Function track : track_functions) {
    Circuit& circuit = circuits[track];
    circuit.fast = circuit.actuator = motor_actuator(spec.travel_motor, 1, spec.hydraulics);
    for (double& area_m2 : circuit.fast.area_m2) area_m2 *= spec.fast_travel_displacement;
  }
  return circuits;
}

Controls controls_at(const ExcavatorStart& start) {
  if (!start.parked) return {};
  return {.key_on = false, .unlocked = false, .throttle = 0, .belt = false};
}

}  // namespace

MachineSetup excavator_setup(const ExcavatorSpec& spec, const ExcavatorStart& start) {
  return {.name = "",
          .kind = "excavator",
          .at_m = start.at_m,
          .levers = excavator_levers(),
          .tool_width_m = spec.shape.bucket.shell.width_m,
          .build = [=](const std::string& name, World& world) {
            return std::make_unique<Excavator>(name, spec, start, world);
          }};
}

Excavator::Excavator(std::string name, ExcavatorSpec spec, const ExcavatorStart& start,
                     World& world)
    : Machine(std::move(name), world, controls_at(start)),
      spec_(std::move(spec)),
      linkage_(spec_.shape),
      inertias_(spec_),
      links_(set_down(spec_, linkage_, start, world)),
      collider_(world.attach_solids(this->name(), excavator_solids(spec_, links_))),
      bucket_(&world.attach_tool(spec_.shape.bucket, links_.moved_by.bucket)),
      engine_(spec_.engine, !start.parked),
      hydraulics_(spec_.hydraulics, circuits_of(spec_)),
      tracks_{Track(spec_.shape.undercarriage, 1, links_.moved_by.left_track),
              Track(spec_.shape.undercarriage, -1, links_.moved_by.right_track)},
      sling_(links_.moved_by.bucket, in_plane(spec_.hook_m()), spec_.sling_m) {
  set_model(make_model());
  for (const Function joint : arm_functions) {
    hydraulics_.preload(joint, statics().overhang_kg_m(joint) * world.site().gravity_m_s2 /
                                   anchorage(joint).lever_m);
  }
}

MachineModel Excavator::make_model() const {
  const UndercarriageShape& tracks = spec_.shape.undercarriage;
  const Vec2 half_m(tracks.length_m / 2, (tracks.gauge_m + tracks.shoe_m) / 2);
  std::vector<Vec3> feet_m;
  for (const double x : {-0.5, 0.5}) {
    for (const double y : {-0.5, 0.5}) {
      feet_m.emplace_back(x * tracks.roller_base_m, y * tracks.gauge_m, 0);
    }
  }
  return {.levers = excavator_levers(),
          .mass_kg = spec_.masses.total_kg(),
          .reach_m = spec_.full_reach_m(),
          .collider = collider_,
          .base = links_.undercarriage,
          .outline_m = {Vec2(-half_m), half_m},
          .feet_m = feet_m,
          .cab = {links_.moved_by.swing, spec_.shape.house.cab_m},
          .tool = {{links_.moved_by.bucket, spec_.shape.bucket, bucket_}},
          .bed = {},
          .engine = &engine_,
          .hydraulics = &hydraulics_,
          .sling = &sling_};
}

void Excavator::actuate(const Signals& /*signals*/) {
  std::array<Anchorage, functions.size()> anchorages;
  for (const Function function : functions) anchorages[function] = anchorage(function);
  hydraulics_.drive(controls(), engine_, anchorages, world().bodies());
  engine_.step(controls(), hydraulics_.shaft_power_w());
  for (Track& track : tracks_) track.grip(world());
  sling_.pull(controls().hooked, world());
}

void Excavator::measure() {
  hydraulics_.follow(world().bodies());
  sling_.follow(world().bodies());
}

void Excavator::transfer(cereal::BinaryOutputArchive& archive) { transfer_state(archive); }
void Excavator::transfer(cereal::BinaryInputArchive& archive) { transfer_state(archive); }

bool Excavator::is_operating() const {
  const bool lowering = is_worked(Function::boom) && controls().levers[Function::boom] < 0;
  const bool cutting = bucket_->is_cutting();
  return is_worked(LeverRole::slew) || is_worked(LeverRole::travel) ||
         (is_worked(Function::boom) && !lowering) ||
         (is_worked(Function::stick) && (cutting || !lowering)) ||
         (is_worked(Function::bucket) && cutting);
}

Stroke Excavator::stroke(LeverIndex lever) const {
  const Anchorage now = anchorage(functions.at(lever));
  return {now.extension_m, rate_rad_s(functions.at(lever)) * now.lever_m};
}

Motion Excavator::meant_motion(const Levers& levers, Link link) const {
  const auto speed_m_s = [&](Function function) {
    return hydraulics_.speed_share_at(levers[function]) *
           hydraulics_.top_speed_m_s(function, way_of(levers[function]), engine_);
  };
  const Pose tracks = base().pose;
  const double left_m_s = speed_m_s(Function::left_track);
  const double right_m_s = speed_m_s(Function::right_track);
  Motion meant{motion(link).pose, tracks.linear().col(0) * (left_m_s + right_m_s) / 2,
               Vec3::Zero()};
  const auto turn = [&](const Pose& pin, const Vec3& axis, double rate_rad_s) {
    const Vec3 spin_rad_s = pin.linear() * axis * rate_rad_s;
    meant.spin_rad_s += spin_rad_s;
    meant.velocity_m_s += spin_rad_s.cross(meant.pose.translation() - pin.translation());
  };
  turn(tracks, Vec3::UnitZ(), (right_m_s - left_m_s) / spec_.shape.undercarriage.gauge_m);
  // Each joint carries the links that come after it.
  for (const Function joint :
       {Function::swing, Function::boom, Function::stick, Function::bucket}) {
    if (link.index < links_.moved_by[joint].index) break;
    turn(part(joint).pose, joint == Function::swing ? Vec3(0, 0, 1) : Vec3(0, -1, 0),
         speed_m_s(joint) / anchorage(joint).lever_m);
  }
  return meant;
}

Motion Excavator::part(Function function) const {
  return world().bodies().motion(links_.moved_by[function]);
}

double Excavator::angle_rad(Function function) const {
  return world().bodies().angle_rad(links_.moved_by[function]);
}

double Excavator::rate_rad_s(Function function) const {
  return world().bodies().rate_rad_s(links_.moved_by[function]);
}

ArmAngles Excavator::arm_angles() const {
  return {angle_rad(Function::boom), angle_rad(Function::stick), angle_rad(Function::bucket)};
}

Anchorage Excavator::anchorage(Function function) const {
  const Link link = links_.moved_by[function];
  if (function == Function::swing) return {link};
  if (is_track(function)) return {link, Track::sprocket_radius_m(spec_.shape.undercarriage)};
  return {link, linkage_.lever_m(function, angle_rad(function)),
          linkage_.extension_m(function, angle_rad(function))};
}

double Excavator::rated_load_kg(const Vec3& point_m) const {
  const Statics now = statics();
  const double gravity_m_s2 = world().site().gravity_m_s2;
  double hydraulic_kg = std::numeric_limits<double>::infinity();
  for (const Function joint : {Function::boom, Function::stick}) {
    // The boom has to lift the load, and the stick only to hold it.
    const ActuatorSpec& ram = hydraulics_.actuator_spec(joint);
    const double lever_m = anchorage(joint).lever_m;
    const double overhang_m = now.overhang_m(joint, point_m);
    const double force_n = ram.force_n(way_of(overhang_m * lever_m),
                                       joint == Function::boom ? ram.supply_pa : ram.relief_pa);
    const double held_kg_m = std::copysign(force_n * lever_m / gravity_m_s2, overhang_m);
    hydraulic_kg = std::min(hydraulic_kg, (held_kg_m - now.overhang_kg_m(joint)) / overhang_m);
  }
  return rated_lift_kg(now.tipping_kg(spec_.shape.undercarriage, point_m),
                       std::max(0.0, hydraulic_kg));
}

double Excavator::lift_ratio() const {
  constexpr double off_the_scale = 10;
  const Pose bucket = part(Function::bucket).pose;
  const auto ratio = [&](double load_kg, const Vec3& at_m) {
    return load_kg > 0 ? load_kg / std::max(rated_load_kg(bucket * at_m), load_kg / off_the_scale)
                       : 0;
  };
  return ratio(sling_.tension_n() / world().site().gravity_m_s2, in_plane(spec_.hook_m())) +
         ratio(kilograms(bucket_->load_g()), inertias_.moved_by.bucket.centre_m);
}

}  // namespace berm
