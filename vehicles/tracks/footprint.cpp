#include "vehicles/tracks/footprint.h"

#include <array>

#include "sim/ground/interpolation.h"
#include "vehicles/contact/footing.h"
#include "vehicles/tracks/terramechanics.h"

namespace berm {
namespace {

/// The give of shoes, rollers and unloading soil together.
constexpr double spring_pa_per_m = 30e6;
constexpr int samples_along = 3;
constexpr int samples_across = 2;

/// How far the cell under a point stands into the underside of the tracks. Beyond the site, the
/// ground goes on at the height of its edge.
double depth_under_m(const Ground& ground, const Pose& undercarriage, Cell cell,
                     const Vec2& point_m) {
  const Vec2 centre_m = ground.grid().centre_m(cell);
  const bool beyond = (point_m - centre_m).norm() > ground.grid().cell_m;
  const Vec3 top_m = at_height(beyond ? point_m : centre_m, ground.height(cell));
  return undercarriage.linear().col(2).dot(top_m - undercarriage.translation());
}

}  // namespace

Footprint::Footprint(const UndercarriageShape& shape, double side)
    : shape_(shape), y_m_(side * shape.gauge_m / 2) {}

double Footprint::ground_length_m(const UndercarriageShape& shape) {
  constexpr double overhang_share = 0.35;
  return std::lerp(shape.roller_base_m, shape.length_m, overhang_share);
}

double Footprint::step_height_m(const UndercarriageShape& shape) {
  return shape.track_height_m / 2;
}

Vec3 Footprint::roller_m(int roller) const {
  return {shape_.roller_base_m * (roller / (rollers - 1.0) - 0.5), y_m_, 0};
}

double Footprint::strength_pa(const Ground& ground, Cell cell, double depth_m) const {
  return bekker_pa(ground.surface_soil(cell).surface, shape_.shoe_m,
                   ground.pressed_m(cell) + depth_m);
}

Support Footprint::support(const Ground& ground, const Pose& undercarriage, int roller) const {
  const double end_m = ground_length_m(shape_) / 2;
  const double half_pitch_m = shape_.roller_base_m / (rollers - 1) / 2;
  const double rear_m = roller == 0 ? -end_m : roller_m(roller).x() - half_pitch_m;
  const double front_m = roller == rollers - 1 ? end_m : roller_m(roller).x() + half_pitch_m;
  const double sample_m2 = (front_m - rear_m) * shape_.shoe_m / (samples_along * samples_across);

  Support support;
  double deepest_m = -step_height_m(shape_);
  for (int along = 0; along < samples_along; ++along) {
    for (int across = 0; across < samples_across; ++across) {
      const Vec3 sample_m(std::lerp(rear_m, front_m, (along + 0.5) / samples_along),
                          y_m_ + shape_.shoe_m * ((across + 0.5) / samples_across - 0.5), 0);
      const Vec2 point_m = (undercarriage * sample_m).head<2>();
      const Cell cell = ground.grid().cell_at(point_m);
      const double depth_m = depth_under_m(ground, undercarriage, cell, point_m);
      if (depth_m > step_height_m(shape_)) continue;
      if (depth_m > deepest_m) {
        deepest_m = depth_m;
        support.deepest = cell;
      }
      if (depth_m <= 0) continue;
      const double pressure_pa =
          std::min(spring_pa_per_m * depth_m, strength_pa(ground, cell, depth_m));
      support.load_n += pressure_pa * sample_m2;
      support.area_m2 += sample_m2;
      support.yield_m = std::max(support.yield_m, depth_m - pressure_pa / spring_pa_per_m);
    }
  }
  support.stiffness_n_m = spring_pa_per_m * std::max(support.area_m2, sample_m2);
  if (deepest_m <= 0) support.load_n = support.stiffness_n_m * deepest_m;
  return support;
}

void Footprint::press(Ground& ground, const Pose& undercarriage) const {
  const Vec3 half_m(ground_length_m(shape_) / 2, shape_.shoe_m / 2, 0);
  const Vec3 middle_m(0, y_m_, 0);
  const Box extent_m = Box(middle_m - half_m, middle_m + half_m).transformed(undercarriage);
  const Pose inward = undercarriage.inverse();
  const double heading = heading_rad(undercarriage);
  const auto press_cell = [&](Cell cell, const Vec2& centre_m) {
    const Vec3 top_m = inward * at_height(centre_m, ground.height(cell)) - middle_m;
    if (std::abs(top_m.x()) > half_m.x() || std::abs(top_m.y()) > half_m.y()) return;
    if (top_m.z() <= 0 || top_m.z() > step_height_m(shape_)) return;
    const double yield_m = top_m.z() - strength_pa(ground, cell, top_m.z()) / spring_pa_per_m;
    ground.press(cell, ground.height(cell) - std::max(0.0, yield_m) / undercarriage(2, 2),
                 {Mark::track, heading, top_m.y() / shape_.shoe_m + 0.5});
  };
  for_each_cell(ground.grid(), {extent_m.min().head<2>(), extent_m.max().head<2>()}, press_cell);
}

Pose rest_on_tracks(const Ground& ground, const UndercarriageShape& shape, const Vec2& at_m,
                    double heading_rad, double weight_n) {
  constexpr int halvings = 24;
  const std::array tracks{Footprint(shape, 1), Footprint(shape, -1)};
  std::vector<Vec2> feet_m;
  for (const Footprint& track : tracks) {
    for (int roller = 0; roller < Footprint::rollers; ++roller) {
      feet_m.emplace_back(track.roller_m(roller).head<2>());
    }
  }
  const Pose level = stand_on(ground, at_m, heading_rad, feet_m);
  double high_m = 0;
  for (const Vec2& foot_m : feet_m) {
    const Vec3 point_m = level * at_height(foot_m, 0);
    high_m = std::max(high_m, ground.height_at(point_m.head<2>()) - point_m.z());
  }
  double low_m = high_m - Footprint::step_height_m(shape);
  for (int halving = 0; halving < halvings; ++halving) {
    const double trial_m = (low_m + high_m) / 2;
    const Pose pose = Eigen::Translation3d(0, 0, trial_m) * level;
    double borne_n = 0;
    for (const Footprint& track : tracks) {
      for (int roller = 0; roller < Footprint::rollers; ++roller) {
        borne_n += std::max(0.0, track.support(ground, pose, roller).load_n);
      }
    }
    (borne_n > weight_n * level(2, 2) ? low_m : high_m) = trial_m;
  }
  return Eigen::Translation3d(0, 0, high_m) * level;
}

}  // namespace berm
