#include "vehicles/model/exposures.h"

#include "sim/core/units.h"

namespace berm {
namespace {

/// Soil this near to a side rubs on it, as the wall of a trench does.
constexpr double rubbing_m = 0.12;

Box hollow_of(const ShellShape& shell) {
  Box box_m;
  for (const Vec2& point_m : shell.profile_m) {
    for (const double side : {-0.5, 0.5}) box_m.extend(in_plane(point_m, side * shell.width_m));
  }
  return box_m;
}

Exposure from_edge(const MountedTool& tool) {
  const Vec3 edge_m = tool.tip().at_m;
  const Vec3 middle_m = hollow_of(tool.shape.shell).center();
  return {.part = tool.part,
          .end_m = edge_m,
          .onward = (middle_m - edge_m).normalized(),
          .carry_m = 0.1 * edge_m.norm(),
          .edge_m = std::max(2 * tool.shape.tooth_length_m, 0.15 * edge_m.norm())};
}

}  // namespace

Exposure inside_of(const MountedTool& tool) {
  Exposure inside = from_edge(tool);
  inside.inside = true;
  inside.box_m = hollow_of(tool.shape.shell);
  return inside;
}

Exposure outside_of(const MountedTool& tool) {
  Exposure outside = from_edge(tool);
  const ShellShape& shell = tool.shape.shell;
  for (const Vec2& point_m : shell.profile_m) {
    for (const double side : {-1.0, 0.0, 1.0})
      outside.points_m.push_back(in_plane(point_m, side * (shell.width_m / 2 + rubbing_m)));
  }
  return outside;
}

Exposure inside_of(const MountedBed& bed) {
  constexpr int levels = 8;
  Exposure inside{.part = bed.part, .inside = true, .box_m = hollow_of(bed.shell), .carry_m = 0.15};
  const Vec2 half_m = bed.load_grid.size_m() / 2;
  for (const double along : {-0.6, 0.0, 0.6}) {
    inside.points_m.emplace_back(along * half_m.x(), 0, 0);
    for (int level = 0; level <= levels; ++level) {
      const double z_m = inside.box_m.max().z() * level / levels;
      for (const double side : {-1.0, 1.0})
        inside.points_m.emplace_back(along * half_m.x(), side * half_m.y(), z_m);
    }
  }
  return inside;
}

Exposure beam_exposure(std::size_t part, double length_m, const Vec2& section_m) {
  constexpr int stations = 8;
  const Vec3 half_m(0, section_m.x() / 2 + rubbing_m, section_m.y() / 2 + rubbing_m);
  const Vec3 end_m(length_m + section_m.y() / 2, 0, 0);
  Exposure beam{.part = part,
                .box_m = {-half_m, end_m + half_m},
                .end_m = end_m,
                .onward = -Vec3::UnitX(),
                .carry_m = section_m.y() / 2};
  for (int station = 1; station <= stations; ++station) {
    for (const double side : {-1.0, 1.0})
      beam.points_m.emplace_back(length_m * station / stations, side * half_m.y(), 0);
  }
  return beam;
}

Exposure track_exposure(std::size_t part, const UndercarriageShape& tracks) {
  const Vec3 half_m(tracks.length_m / 2, (tracks.gauge_m + tracks.shoe_m) / 2, 0);
  Exposure gear{.part = part,
                .box_m = {-half_m, half_m + Vec3(0, 0, tracks.track_height_m + rubbing_m)},
                .carry_m = 1.3 * tracks.track_height_m};
  for (const double end : {-0.4, 0.0, 0.4}) {
    for (const double side : {-0.5, 0.5})
      gear.points_m.emplace_back(end * tracks.roller_base_m, side * tracks.gauge_m, 0);
  }
  return gear;
}

Exposure wheel_exposure(std::size_t part, double radius_m) {
  constexpr int spokes = 12;
  Exposure wheel{.part = part, .onward = Vec3::Zero(), .carry_m = radius_m};
  for (int spoke = 0; spoke < spokes; ++spoke)
    wheel.points_m.push_back(in_plane(radius_m * heading_vector(2 * pi * spoke / spokes)));
  return wheel;
}

}  // namespace berm
