#include "training/hazards/utilities.h"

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

Utilities::Utilities(const Scenario& scenario)
    : services_(&scenario.services),
      has_wires_(std::ranges::count(scenario.props, PropKind::power_line, &Prop::kind) > 0) {}

double Utilities::watch_services(const Machine& machine, World& world) {
  const std::vector<Segment> edges = tool_edges(machine);
  const std::vector<Segment> dug_in = edges_in_ground(edges, *world.site().relief);
  const double size_m = machine.model().tool->size_m() + machine.model().tool->shape.shell.width_m;
  const Vec3 pivot_m = machine.on_tool(Vec2::Zero());
  double clearance_m = all_clear_m;
  for (std::size_t number = 0; number < services_->size(); ++number) {
    const Service& service = (*services_)[number];
    for (std::size_t leg = 1; leg < service.path_m.size(); ++leg) {
      const Segment axis{service.path_m[leg - 1], service.path_m[leg]};
      const Segment marks = axis.in_plan();
      const double pivot_off_m = marks.distance_m(at_height(pivot_m.head<2>(), 0));
      if (pivot_off_m - size_m - service.radius_m > clearance_m) continue;
      // Nobody knows how deep a service lies, so depth is no clearance.
      for (const Segment& edge : dug_in) {
        const double gap_m = edge.distance_m(marks.nearest_m(edge)) - service.radius_m;
        clearance_m = std::clamp(gap_m, 0.0, clearance_m);
      }
      for (const Segment& edge : edges) {
        const Vec3 at_m = axis.nearest_m(edge);
        const double gap_m = std::max(0.0, edge.distance_m(at_m) - service.radius_m);
        clearance_m = std::min(clearance_m, gap_m);
        // Within the plate's thickness, so that a quick edge cannot step over a thin cable.
        if (gap_m < machine.model().tool->shape.shell.plate_m && struck_.insert(number).second) {
          world.events().push_back(
              {world.now(), "service-strike", service.kind, at_m, machine.name()});
        }
      }
    }
  }
  return clearance_m;
}

void Utilities::watch_wires(const Machine& machine, const World& world) {
  const Colliders& colliders = world.colliders();
  const std::optional<Clearance> least = colliders.clearance(
      machine.model().collider, all_clear_m,
      [&](ColliderId other) { return colliders[other].kind == ColliderKind::wire; });
  line_clearance_m_ = least ? least->gap_m : all_clear_m;
}

void Utilities::follow(const Fleet& fleet, World& world) {
  if (has_wires_) watch_wires(*fleet.seat(), world);
  if (services_->empty()) return;
  for (const std::unique_ptr<Machine>& machine : fleet.machines()) {
    if (!machine->model().tool) continue;
    const double clearance_m = watch_services(*machine, world);
    if (machine.get() == fleet.seat()) service_clearance_m_ = clearance_m;
  }
}

void Utilities::add_channels(Channels& channels) const {
  channels.add("clearance.service_m", [this] { return service_clearance_m_; });
  channels.add("clearance.line_m", [this] { return line_clearance_m_; });
}

}  // namespace berm
