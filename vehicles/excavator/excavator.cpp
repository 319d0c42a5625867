#include "vehicles/excavator/excavator.h"

#include "sim/core/input_error.h"
#include "vehicles/contact/footing.h"

namespace berm {
namespace {

constexpr double overturned_above_rad = radians(60);
constexpr double righted_below_rad = radians(30);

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
  const Pose house = undercarriage * Eigen::Translation3d(0, 0, tracks.swing_bearing_z_m) *
                     rotation_3d(swing_rad, Vec3::UnitZ());
  const ArmAngles arm = start.arm_rad
                            ? linkage.limited(*start.arm_rad)
                            : starting_arm(spec, linkage, world.ground(), house, start.parked);
  return add_excavator_body(world.bodies(), spec, undercarriage, swing_rad, arm);
}

/// Any other value is clamped, but a NaN would stay in a spool or the governor for good.
void refuse_nan(const Controls& controls) {
  const auto refuse = [](std::string_view name, double value) {
    if (!std::isnan(value)) return;
    throw InputError("the " + std::string(name) + " control is not a number");
  };
  for (const Function function : functions) refuse(name_of(function), controls.levers[function]);
  refuse("throttle", controls.throttle);
}

}  // namespace

Excavator::Excavator(ExcavatorSpec spec, const ExcavatorStart& start, World& world)
    : spec_(std::move(spec)),
      world_(&world),
      linkage_(spec_.shape),
      inertias_(spec_),
      links_(set_down(spec_, linkage_, start, world)),
      solids_(spec_, links_),
      bucket_(&world.attach_tool(spec_.shape.bucket, links_.moved_by.bucket)),
      controls_{.key_on = !start.parked,
                .unlocked = !start.parked,
                .throttle = start.parked ? 0.0 : 1.0,
                .belt = !start.parked},
      engine_(spec_.engine, !start.parked),
      hydraulics_(spec_.hydraulics, spec_.shape),
      tracks_{Track(spec_.shape.undercarriage, 1, links_.moved_by.left_track),
              Track(spec_.shape.undercarriage, -1, links_.moved_by.right_track)},
      sling_(links_.moved_by.bucket, in_plane(spec_.hook_m()), spec_.sling_m) {
  for (const Function joint : arm_functions) {
    hydraulics_.preload(joint, statics().overhang_kg_m(joint) * world.site().gravity_m_s2 /
                                   anchorage(joint).lever_m);
  }
}

void Excavator::drive(const Controls& controls) {
  refuse_nan(controls);
  controls_ = controls;
  PerFunction<Anchorage> anchorages;
  for (const Function function : functions) anchorages[function] = anchorage(function);
  hydraulics_.drive(controls, engine_, anchorages, world_->bodies());
  engine_.step(controls, hydraulics_.shaft_power_w());
  for (Track& track : tracks_) track.grip(*world_);
  sling_.pull(controls.hooked, *world_);
}

void Excavator::follow() {
  hydraulics_.follow(world_->bodies());
  for (Track& track : tracks_) track.follow(world_->bodies());
  sling_.follow(world_->bodies());
  notice_overturning();
}

void Excavator::notice_overturning() {
  const Pose base = undercarriage().pose;
  const bool overturned = tilt_rad(base) > (overturned_ ? righted_below_rad : overturned_above_rad);
  if (overturned && !overturned_) {
    world_->events().push_back({world_->now(), "tip-over", "the machine", base.translation()});
  }
  overturned_ = overturned;
}

Motion Excavator::undercarriage() const { return world_->bodies().motion(links_.undercarriage); }

Motion Excavator::part(Function function) const {
  return world_->bodies().motion(links_.moved_by[function]);
}

double Excavator::angle_rad(Function function) const {
  return world_->bodies().angle_rad(links_.moved_by[function]);
}

double Excavator::rate_rad_s(Function function) const {
  return world_->bodies().rate_rad_s(links_.moved_by[function]);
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

Vec3 Excavator::on_bucket(const Vec2& point_m) const {
  return part(Function::bucket).pose * in_plane(point_m);
}

double Excavator::rated_load_kg(const Vec3& point_m) const {
  const Statics now = statics();
  const double gravity_m_s2 = world_->site().gravity_m_s2;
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
  return ratio(sling_.tension_n() / world_->site().gravity_m_s2, in_plane(spec_.hook_m())) +
         ratio(kilograms(bucket_->load_g()), inertias_.moved_by.bucket.centre_m);
}

ExcavatorPose Excavator::pose() const {
  ExcavatorPose pose;
  pose.undercarriage = undercarriage().pose;
  pose.house = part(Function::swing).pose;
  pose.boom = part(Function::boom).pose;
  pose.stick = part(Function::stick).pose;
  pose.bucket = part(Function::bucket).pose;
  linkage_.place_struts(arm_angles(), pose);
  pose.sling = sling_.pose(*world_);
  const double radius_m = Track::sprocket_radius_m(spec_.shape.undercarriage);
  pose.track_run_m = {radius_m * angle_rad(Function::left_track),
                      radius_m * angle_rad(Function::right_track)};
  return pose;
}

}  // namespace berm
