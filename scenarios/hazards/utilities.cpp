#include "scenarios/hazards/utilities.h"

namespace berm {
namespace {

/// Teeth that are set down on the ground sink a little, and are not digging.
constexpr double dug_in_m = 0.1;

/// The parts of the bucket's edges that are below the surveyed ground, seen from above.
std::vector<Segment> edges_in_ground(const std::vector<Segment>& edges, const Relief& found) {
  const auto depth_m = [&](const Vec3& point_m) {
    return found.height_at(point_m.head<2>()) - point_m.z() - dug_in_m;
  };
  std::vector<Segment> dug_in;
  for (Segment edge : edges) {
    const double from_m = depth_m(edge.from_m);
    const double to_m = depth_m(edge.to_m);
    if (from_m <= 0 && to_m <= 0) continue;
    if (from_m <= 0 || to_m <= 0) {
      const Vec3 crossing_m = edge.from_m + (edge.to_m - edge.from_m) * from_m / (from_m - to_m);
      (from_m <= 0 ? edge.from_m : edge.to_m) = crossing_m;
    }
    dug_in.push_back(edge.in_plan());
  }
  return dug_in;
}

}  // namespace

Utilities::Utilities(const Scenario& scenario) : services_(&scenario.services) {
  constexpr int pieces = 8;
  const Relief& relief = *scenario.world.site.relief;
  for (const Prop& prop : scenario.props) {
    if (prop.kind != PropKind::power_line) continue;
    const PowerLine line(prop, [&](const Vec2& at_m) { return relief.height_at(at_m); });
    for (const Wire& wire : line.wires) {
      for (int piece = 0; piece < pieces; ++piece) {
        wires_.push_back(
            {wire.point_m(1.0 * piece / pieces), wire.point_m((piece + 1.0) / pieces)});
      }
    }
  }
}

void Utilities::watch_services(const Excavator& machine, World& world) {
  const std::vector<Segment> edges = bucket_edges(machine);
  const std::vector<Segment> dug_in = edges_in_ground(edges, *world.site().relief);
  const double size_m = machine.spec().tip_m().norm() + machine.spec().shape.bucket.shell.width_m;
  const Vec3 pivot_m = machine.on_bucket(Vec2::Zero());
  service_clearance_m_ = all_clear_m;
  for (std::size_t number = 0; number < services_->size(); ++number) {
    const Service& service = (*services_)[number];
    for (std::size_t leg = 1; leg < service.path_m.size(); ++leg) {
      const Segment axis{service.path_m[leg - 1], service.path_m[leg]};
      const Segment marks = axis.in_plan();
      const double pivot_off_m = marks.distance_m(at_height(pivot_m.head<2>(), 0));
      if (pivot_off_m - size_m - service.radius_m > service_clearance_m_) continue;
      // Nobody knows how deep a service lies, so depth is no clearance.
      for (const Segment& edge : dug_in) {
        const double gap_m = edge.distance_m(marks.nearest_m(edge)) - service.radius_m;
        service_clearance_m_ = std::clamp(gap_m, 0.0, service_clearance_m_);
      }
      for (const Segment& edge : edges) {
        const Vec3 at_m = axis.nearest_m(edge);
        const double gap_m = std::max(0.0, edge.distance_m(at_m) - service.radius_m);
        service_clearance_m_ = std::min(service_clearance_m_, gap_m);
        // Within the plate's thickness, so that a quick edge cannot step over a thin cable.
        if (gap_m < machine.spec().shape.bucket.shell.plate_m && struck_.insert(number).second) {
          world.events().push_back({world.now(), "service-strike", service.kind, at_m});
        }
      }
    }
  }
}

void Utilities::watch_wires(const Excavator& machine, const Bodies& bodies) {
  line_clearance_m_ = all_clear_m;
  const auto measure = [&](const Solid& solid) {
    const Pose pose = bodies.motion(solid.link).pose;
    const Vec3 centre_m = pose * solid.bounds_m.center();
    const double radius_m = solid.bounds_m.diagonal().norm() / 2;
    for (const Segment& wire : wires_) {
      if (wire.distance_m(centre_m) - radius_m > line_clearance_m_) continue;
      for (const Vec3& point_m : solid.points_m) {
        line_clearance_m_ = std::min(line_clearance_m_, wire.distance_m(pose * point_m));
      }
    }
  };
  std::ranges::for_each(machine.solids().arm, measure);
  measure(machine.solids().bucket);
  std::ranges::for_each(machine.solids().body, measure);
  // The stick's tail carries its cylinder above the boom, and is often the top of the machine.
  const Vec3 tail_m =
      machine.part(Function::stick).pose * in_plane(machine.spec().shape.stick_cylinder.rod_pin_m);
  for (const Segment& wire : wires_)
    line_clearance_m_ = std::min(line_clearance_m_, wire.distance_m(tail_m));
}

void Utilities::follow(const Excavator& machine, World& world) {
  if (!services_->empty()) watch_services(machine, world);
  if (!wires_.empty()) watch_wires(machine, world.bodies());
}

void Utilities::add_channels(Channels& channels) const {
  channels.add("clearance.service_m", [this] { return service_clearance_m_; });
  channels.add("clearance.line_m", [this] { return line_clearance_m_; });
}

}  // namespace berm
