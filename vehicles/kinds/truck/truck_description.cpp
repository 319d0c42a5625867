#include "vehicles/kinds/truck/truck_description.h"

#include "vehicles/kinds/truck/looks/truck_looks.h"
#include "vehicles/kinds/truck/truck.h"
#include "vehicles/model/exposures.h"
#include "vehicles/model/plan_outlines.h"

namespace berm {

MachineShape describe_truck(const TruckShape& shape) {
  using Fill = PlanOutline::Fill;
  using truck_part::body;
  const Box whole_m = shape.chassis_m.merged(shape.cab_m);
  const double axles_z_m = whole_m.min().z() - shape.wheel_radius_m / 2;
  const PartPoint underside{body, at_height(whole_m.center().head<2>(), axles_z_m)};

  MachineShape machine;
  machine.kind = "truck";
  machine.dimensions = dimensions_of(shape);
  machine.parts.assign(truck_part::names.begin(), truck_part::names.end());
  machine.overview = {{body, whole_m.center()}, whole_m.sizes().x() / 2};
  machine.reach_m = whole_m.max().x();
  machine.beds = {{body, shape.bed, shape.load_grid}};
  machine.sounds = {{"engine", {body, shape.cab_m.center()}}, {"running-gear", underside}};
  machine.exposures = {inside_of(machine.beds[0])};
  for (std::size_t wheel = truck_part::first_wheel; wheel < machine.parts.size(); ++wheel)
    machine.exposures.push_back(wheel_exposure(wheel, shape.wheel_radius_m));
  machine.contact_shadows = {{{underside}, body, whole_m.sizes().head<2>()}};
  machine.plan = {profile_outline(Fill::bed, body, shape.bed.profile_m, shape.bed.width_m),
                  box_outline(Fill::glass, body, shape.cab_m)};
  machine.make_looks = make_truck_looks;
  return machine;
}

MachineShape Truck::shape() const { return describe_truck(shape_); }

MachinePose Truck::pose() const {
  const Pose body = base().pose;
  MachinePose pose{.parts = {body}, .loads = {bed_->ground().surface()}};
  for (const Wheel& wheel : wheels_) pose.parts.push_back(wheel_pose(body, wheel));
  return pose;
}

}  // namespace berm
