#include "scenarios/reports/plans.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "scenarios/charts/axis.h"
#include "scenarios/charts/drawing.h"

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

  /// The outline of a box that is fixed to a part.
  void part(const Pose& pose, const Vec3& min_m, const Vec3& max_m, const char* classes) {
    const auto corner = [&](const Vec3& x, const Vec3& y) -> Vec2 {
      return (pose * Vec3(x.x(), y.y(), 0)).head<2>();
    };
    line(std::array{corner(min_m, min_m), corner(max_m, min_m), corner(max_m, max_m),
                    corner(min_m, max_m)},
         classes, "Z");
  }

  void beam(const Vec3& from_m, const Vec3& to_m, double width_m, const char* classes) {
    line(std::array<Vec2, 2>{from_m.head<2>(), to_m.head<2>()}, classes)
        .append_attribute("stroke-width") = fmt::format("{:.1f}", width_m * scale_).c_str();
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

void draw_excavator(Plan& plan, const ExcavatorShape& shape, const ExcavatorPose& pose) {
  const UndercarriageShape& base = shape.undercarriage;
  for (const double side : {-0.5, 0.5}) {
    const Vec3 middle_m(0, side * base.gauge_m, 0);
    const Vec3 half_m(base.length_m / 2, base.shoe_m / 2, 0);
    plan.part(pose.undercarriage, middle_m - half_m, middle_m + half_m, "steel");
  }
  const HouseShape& house = shape.house;
  plan.part(pose.house, {-house.tail_radius_m, -house.width_m / 2, 0},
            {house.cab_m.max().x(), house.width_m / 2, 0}, "machine");
  plan.part(pose.house, house.cab_m.min(), house.cab_m.max(), "glass");
  plan.beam(pose.boom.translation(), pose.stick.translation(), shape.boom.width_m, "arm");
  plan.beam(pose.stick.translation(), pose.bucket.translation(), shape.stick.width_m, "arm");
  const ShellShape& shell = shape.bucket.shell;
  const auto [near_m, far_m] = std::ranges::minmax(shell.profile_m, {}, [&](const Vec2& point_m) {
    return (pose.house.inverse() * pose.bucket * Vec3(point_m.x(), 0, point_m.y())).x();
  });
  plan.beam(pose.bucket * Vec3(near_m.x(), 0, near_m.y()),
            pose.bucket * Vec3(far_m.x(), 0, far_m.y()), shell.width_m, "bucket");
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
  Eigen::AlignedBox2d area_m;
  if (!dug.map.cells.empty()) area_m = area_of(dug.map);
  const auto include = [&](const Pose& pose) {
    area_m.extend(pose.translation().head<2>() - Vec2::Constant(room_m));
    area_m.extend(pose.translation().head<2>() + Vec2::Constant(room_m));
  };
  if (frame.excavator) {
    include(frame.excavator->house);
    include(frame.excavator->bucket);
  }
  if (frame.truck) include(frame.truck->body);
  if (area_m.isEmpty()) include(Pose::Identity());

  Plan plan(area_m, {320, 180}, "The site from above");
  plan.ground(dug);
  draw_props(plan, scene, frame);
  if (frame.truck) {
    const Vec2 bed_m = scene.truck->load_grid.size_m() / 2;
    plan.part(frame.truck->body, at_height(-bed_m, 0), at_height(bed_m, 0), "truck");
    plan.part(frame.truck->body, scene.truck->cab_m.min(), scene.truck->cab_m.max(), "glass");
  }
  if (frame.excavator) draw_excavator(plan, *scene.excavator, *frame.excavator);
  plan.scale_bar();
  return plan.drawing.svg();
}

}  // namespace berm
