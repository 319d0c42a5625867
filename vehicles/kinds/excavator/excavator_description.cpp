#include "vehicles/kinds/excavator/excavator_description.h"

#include "vehicles/kinds/excavator/excavator.h"
#include "vehicles/kinds/excavator/looks/excavator_looks.h"
#include "vehicles/kinds/excavator/looks/house.h"
#include "vehicles/kinds/excavator/looks/rear_views.h"
#include "vehicles/kinds/excavator/looks/work_lamps.h"
#include "vehicles/model/exposures.h"
#include "vehicles/model/plan_outlines.h"

namespace berm {

namespace {

std::vector<PlanOutline> excavator_plan(const ExcavatorShape& shape) {
  using Fill = PlanOutline::Fill;
  namespace part = excavator_part;
  const UndercarriageShape& tracks = shape.undercarriage;
  const auto track = [&](double side) {
    const Vec3 middle_m(0, side * tracks.gauge_m / 2, 0);
    const Vec3 half_m(tracks.length_m / 2, tracks.shoe_m / 2, 0);
    return box_outline(Fill::steel, part::undercarriage, {middle_m - half_m, middle_m + half_m});
  };
  const auto arm = [](std::size_t which, const ArmShape& beam) {
    return profile_outline(Fill::linkage, which, {Vec2::Zero(), beam.knee_m, {beam.length_m, 0}},
                           beam.width_m);
  };
  const HouseShape& house = shape.house;
  const ShellShape& shell = shape.bucket.shell;
  PlanOutline bucket = profile_outline(Fill::steel, part::bucket, shell.profile_m, shell.width_m);
  bucket.points.push_back({part::bucket});
  return {track(1),
          track(-1),
          profile_outline(Fill::body, part::house,
                          {{-house.tail_radius_m, 0}, {house.cab_m.max().x(), 0}}, house.width_m),
          box_outline(Fill::glass, part::house, house.cab_m),
          bucket,
          arm(part::boom, shape.boom),
          arm(part::stick, shape.stick)};
}

std::vector<ContactShadow> excavator_shadows(const ExcavatorShape& shape) {
  namespace part = excavator_part;
  const UndercarriageShape& tracks = shape.undercarriage;
  const ShellShape& shell = shape.bucket.shell;
  ContactShadow bucket{{}, part::house, {0.9 * shell.profile_m.front().norm(), shell.width_m}};
  for (const Vec2& point_m : shell.profile_m)
    bucket.points.push_back({part::bucket, in_plane(point_m)});
  const PartPoint belly{part::undercarriage, {0, 0, tracks.clearance_m / 2}};
  return {{{belly}, part::undercarriage, {tracks.length_m, tracks.gauge_m + tracks.shoe_m}},
          bucket};
}

}  // namespace

MachineShape describe_excavator(const ExcavatorShape& shape) {
  namespace part = excavator_part;
  const HouseShape& house = shape.house;
  const double boom_m = shape.boom.length_m;
  const double tip_m = shape.bucket.shell.profile_m.front().norm();
  const double bearing_z_m = shape.undercarriage.top_z_m;
  const auto [on_deck, on_boom, on_roof] = work_lamps(shape);

  MachineShape machine;
  machine.kind = "excavator";
  machine.dimensions = dimensions_of(shape);
  machine.parts.assign(part::names.begin(), part::names.end());
  machine.levers.assign(excavator_lever::names.begin(), excavator_lever::names.end());
  machine.tracks = 2;
  machine.overview = {{part::house, {0.45 * boom_m, 0, 0.38 * boom_m - bearing_z_m}}, boom_m};
  machine.reach_m = boom_m + shape.stick.length_m + tip_m;
  machine.seat = seat_in(house);
  machine.tools = {
      {part::bucket, shape.bucket, {{part::bucket, {0.55 * tip_m, 0, 0}}, 1.45 * tip_m}}};
  machine.lamps = {{part::house, on_deck}, {part::boom, on_boom}, {part::house, on_roof}};
  machine.sounds = {
      {"engine", {part::house, {-0.6 * house.tail_radius_m, 0, house.hood_z_m}}},
      {"pumps", {part::house, {-0.3 * house.tail_radius_m, -0.3 * house.width_m, 0.5}}},
      {"running-gear", {part::undercarriage}}};
  machine.exhausts = {{part::house, exhaust_outlet_m(shape)}};
  const ArmShape& stick = shape.stick;
  machine.exposures = {inside_of(machine.tools[0]), outside_of(machine.tools[0]),
                       beam_exposure(part::stick, stick.length_m, {stick.width_m, stick.depth_m}),
                       track_exposure(part::undercarriage, shape.undercarriage)};
  machine.contact_shadows = excavator_shadows(shape);
  machine.plan = excavator_plan(shape);
  machine.side_line = {
      {part::boom}, {part::boom, in_plane(shape.boom.knee_m)}, {part::stick}, {part::bucket}};
  machine.make_looks = make_excavator_looks;
  return machine;
}

MachineShape Excavator::shape() const { return describe_excavator(spec_.shape); }

MachinePose Excavator::pose() const {
  MachinePose pose{std::vector<Pose>(excavator_part::names.size(), Pose::Identity())};
  pose.parts[excavator_part::undercarriage] = base().pose;
  pose.parts[excavator_part::house] = part(Function::swing).pose;
  pose.parts[excavator_part::boom] = part(Function::boom).pose;
  pose.parts[excavator_part::stick] = part(Function::stick).pose;
  pose.parts[excavator_part::bucket] = part(Function::bucket).pose;
  linkage_.place_struts(arm_angles(), pose);
  if (const std::optional<SlingPose> sling = sling_.pose(world())) pose.slings.push_back(*sling);
  const double radius_m = Track::sprocket_radius_m(spec_.shape.undercarriage);
  pose.track_run_m = {radius_m * angle_rad(Function::left_track),
                      radius_m * angle_rad(Function::right_track)};
  return pose;
}

}  // namespace berm
