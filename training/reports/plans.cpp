#include "training/reports/plans.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "scenarios/charts/axis.h"
#include "scenarios/charts/drawing.h"
#include "sim/frame/looks/outline.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

/// A drawing of part of the site, north up.
class Plan {
 public:
  Plan(const Eigen::AlignedBox2d& area_m, const Vec2& size, const std::string& description)
      : drawing(size.x(), size.y(), description),
        size_(size),
        centre_m_(area_m.center()),
        scale_(size.cwiseQuotient(area_m.sizes()).minCoeff()) {
    drawing.box(0, 0, size.x(), size.y(), "site");
  }

  [[nodiscard]] Vec2 place(const Vec2& point_m) const {
    return size_ / 2 + (point_m - centre_m_).cwiseProduct(Vec2(scale_, -scale_));
  }

  pugi::xml_node line(std::span<const Vec2> points_m, const char* classes, const char* end = "") {
    std::string outline;
    for (const Vec2& point_m : points_m) extend(outline, place(point_m).x(), place(point_m).y());
    return drawing.path(outline + end, classes);
  }

  /// Each shade is one outline, of runs of cells along the rows.
  void ground(const AsDug& dug) {
    const GroundMap& map = dug.map;
    const std::vector<MapShade> legend = map_legend(dug);
    std::vector<std::string> outlines(legend.size());
    for (int row = 0; row < map.rows; ++row) {
      const auto shade = [&](int column) {
        return map_shade(dug, map.cells[row * map.columns + column]);
      };
      for (int column = 0, first = 0; column < map.columns; ++column) {
        if (column + 1 < map.columns && shade(column + 1) == shade(first)) continue;
        outlines[shade(first)] += fmt::format("M{},{}H{}v1H{}Z", first, row, column + 1, first);
        first = column + 1;
      }
    }
    const Vec2 corner = place(map.south_west_m + Vec2(0, map.size_m().y()));
    const std::string transform = fmt::format("translate({:.2f} {:.2f}) scale({:.5f})", corner.x(),
                                              corner.y(), map.cell_m * scale_);
    for (std::size_t i = 0; i < legend.size(); ++i) {
      pugi::xml_node node = drawing.path(outlines[i], "cells");
      node.append_attribute("fill") = css_colour(legend[i]).c_str();
      node.append_attribute("transform") = transform.c_str();
    }
  }

  void scale_bar() {
    const double bar_m = Axis::exact(0, size_.x() / scale_, 0, 1).tick_spacing();
    const double y = size_.y() - 9;
    drawing.path(fmt::format("M10,{:.1f}v4h{:.1f}v-4", y - 4, bar_m * scale_), "ink");
    drawing.label(15 + bar_m * scale_, y, fmt::format("{:g} m", bar_m), "halo");
    drawing.label(size_.x() - 8, 17, "N ↑", "halo end");
  }

  Drawing drawing;

 private:
  Vec2 size_;
  Vec2 centre_m_;
  double scale_;
};

Eigen::AlignedBox2d area_of(const GroundMap& map) {
  return {map.south_west_m, map.south_west_m + map.size_m()};
}

void draw_machine(Plan& plan, const PosedMachine& machine) {
  constexpr std::array classes{"machine", "linkage", "steel", "glass", "bed"};
  for (const PlanOutline& outline : machine.shape.plan) {
    Outline points_m;
    for (const PartPoint& point : outline.points) {
      points_m.emplace_back(machine.pose.locate(point).head<2>());
    }
    plan.line(convex_hull(points_m), classes.at(static_cast<std::size_t>(outline.fill)), "Z");
  }
}

/// The seat's machine and those that work near it; without a seat, all of them.
Eigen::AlignedBox2d area_of_machines(const Scene& scene, const Frame& frame) {
  constexpr double near_m = 30;
  const std::optional<PosedMachine> own = seat_machine(scene, frame);
  Eigen::AlignedBox2d area_m;
  for (const PosedMachine& machine : machines_of(scene, frame)) {
    const Vec3 at_m = machine.base().translation();
    if (own && (at_m - own->base().translation()).norm() > near_m) continue;
    area_m.extend(at_m.head<2>());
    for (const MountedTool& tool : machine.shape.tools) {
      area_m.extend(machine.pose.locate({tool.part}).head<2>());
    }
  }
  return area_m;
}

void draw_props(Plan& plan, const Scene& scene, const Frame& frame) {
  const auto dot = [&](const Vec2& point_m, double radius, const char* classes) {
    plan.drawing.dot(plan.place(point_m).x(), plan.place(point_m).y(), radius, classes);
  };
  for (const Prop& prop : scene.props) {
    if (prop.runs_between_points()) {
      plan.line(prop.path_m, prop.kind == PropKind::power_line ? "wire" : "mark");
      continue;
    }
    const bool is_person = prop.kind == PropKind::worker;
    for (const Vec2& point_m : prop.path_m) {
      dot(point_m, is_person ? 5 : 2.5, is_person ? "person" : "cone");
    }
  }
  for (const Pose& worker : frame.workers) dot(worker.translation().head<2>(), 5, "person");
}

}  // namespace

std::string css_colour(const MapShade& shade) {
  return fmt::format("#{:02x}", fmt::join(shade.colour, ""));
}

std::string draw_map(const AsDug& dug) {
  constexpr double width = 520;
  const Vec2 size_m = dug.map.size_m();
  const double height = std::clamp(width * size_m.y() / size_m.x(), 200.0, 340.0);
  Plan plan(area_of(dug.map), {width, height}, "Map of cut and fill");
  plan.ground(dug);
  for (const Section& section : dug.sections) {
    plan.line(std::array{section.from_m, section.to_m}, "cut-line");
    const Vec2 from = plan.place(section.from_m);
    const Vec2 to = plan.place(section.to_m);
    const Vec2 inward = (to - from).normalized() * 14;
    plan.drawing.label((from + inward).x(), (from + inward).y() + 4, section.name, "halo tag");
    plan.drawing.label((to - inward).x(), (to - inward).y() + 4, section.name + "′", "halo tag");
  }
  plan.scale_bar();
  return plan.drawing.svg();
}

std::string draw_plan(const Scene& scene, const Frame& frame, const AsDug& dug) {
  constexpr double room_m = 3.5;
  Eigen::AlignedBox2d area_m = area_of_machines(scene, frame);
  if (area_m.isEmpty() && dug.map.cells.empty()) area_m.extend(Vec2::Zero());
  if (!area_m.isEmpty()) area_m = {area_m.min().array() - room_m, area_m.max().array() + room_m};
  if (!dug.map.cells.empty()) area_m.extend(area_of(dug.map));

  Plan plan(area_m, {320, 180}, "The site from above");
  plan.ground(dug);
  draw_props(plan, scene, frame);
  // Tools work over the machines that have none.
  for (const bool with_tools : {false, true}) {
    for (const PosedMachine& machine : machines_of(scene, frame)) {
      if (machine.shape.tools.empty() != with_tools) draw_machine(plan, machine);
    }
  }
  plan.scale_bar();
  return plan.drawing.svg();
}

}  // namespace berm
