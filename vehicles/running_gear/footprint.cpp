#include "vehicles/running_gear/footprint.h"

#include <algorithm>
#include <array>

#include "sim/ground/cells.h"
#include "vehicles/running_gear/footing.h"
#include "vehicles/running_gear/terramechanics.h"

namespace berm {
namespace {

constexpr double packs_up_to = 1.35;   ///< Times the mean pressure.
constexpr double thin_cover_m = 0.03;  ///< Thicker loose soil packs, whatever the pressure.
constexpr double squeezed_out_m = 0.15;
constexpr double least_squeeze_m = 1e-4;
constexpr double bank_packs_m = 0.05;  ///< A deeper rut displaces the bank.
/// Yielding soil is viscous: it bears twice its capacity when it is pushed down this fast.
constexpr double yielding_m_s = 0.5;
constexpr int samples_along = 3;
constexpr int samples_across = 2;

/// The give of shoes, rollers and unloading soil together. On any soil the soil's give dominates;
/// on rock or concrete only the machine's is left.
double spring_pa_per_m(const Ground& ground, Cell cell) {
  constexpr double on_soil = 30e6;
  constexpr double on_rock = 600e6;
  constexpr double unloading_gain = 10;
  return std::clamp(
      unloading_gain * ground.surface_soil(cell).surface.kphi.value_or(0) * pascals_per_kpa,
      on_soil, on_rock);
}

/// How far the cell under a point stands into the underside of the tracks. Beyond the site, the
/// ground goes on at the height of its edge.
double depth_under_m(const Ground& ground, const Pose& undercarriage, Cell cell,
                     const Vec2& point_m) {
  const Vec2 centre_m = ground.grid().centre_m(cell);
  const bool beyond = (point_m - centre_m).norm() > ground.grid().cell_m;
  const Vec3 top_m = at_height(beyond ? point_m : centre_m, ground.height(cell));
  return undercarriage.linear().col(2).dot(top_m - undercarriage.translation());
}

/// The ends curve up. Were they flat, they would cut away the slope that the nose has to climb.
double upturn_m(const UndercarriageShape& shape, double x_m) {
  return square(std::max(0.0, std::abs(x_m) - shape.roller_base_m / 2)) /
         (shape.length_m - shape.roller_base_m);
}

/// Calls `visit(cell, top_m)` for the cells under a rectangle in the undercarriage's frame, row by
/// row. `top_m` is in the same axes, from the rectangle's middle.
template <class Visit>
void for_each_cell_under(const Ground& ground, const Pose& undercarriage, const Vec3& middle_m,
                         const Vec3& half_m, Visit visit) {
  const Box extent_m = Box(middle_m - half_m, middle_m + half_m).transformed(undercarriage);
  const Pose inward = undercarriage.inverse();
  for_each_cell(ground.grid(), {extent_m.min().head<2>(), extent_m.max().head<2>()},
                [&](Cell cell, const Vec2& centre_m) {
                  const Vec3 top_m = inward * at_height(centre_m, ground.height(cell)) - middle_m;
                  if (std::abs(top_m.x()) <= half_m.x() && std::abs(top_m.y()) <= half_m.y())
                    visit(cell, top_m);
                });
}

/// Eases a pose toward a balance of forces and moments, so that a machine set down on uneven ground
/// does not fall into place and hammer it. No step overshoots, as none is softer than the springs.
Pose rock_to_rest(const Ground& ground, const UndercarriageShape& shape, Pose pose,
                  double weight_n) {
  constexpr int most_nudges = 2000;
  constexpr double balanced_share = 0.002;
  const double spring_n_m =
      spring_pa_per_m(ground, ground.grid().cell_at(pose.translation().head<2>())) * 2 *
      shape.shoe_m * Footprint::ground_length_m(shape);
  const Vec3 radii_m(shape.gauge_m / 2, shape.roller_base_m / 3, 1);
  for (int nudge = 0; nudge < most_nudges; ++nudge) {
    // In the undercarriage's frame: the moments about x and y, and the force along z.
    const Vec3 weight = -weight_n * pose.linear().row(2).transpose();
    Vec3 excess = Vec3(0, 0, shape.top_z_m).cross(weight) + Vec3(0, 0, weight.z());
    for (const double side : {1.0, -1.0}) {
      const Footprint track(shape, side);
      for (int roller = 0; roller < Footprint::rollers; ++roller) {
        const Vec3 at_m = track.roller_m(roller);
        excess += std::max(0.0, track.support(ground, pose, roller).load_n) *
                  Vec3(at_m.y(), -at_m.x(), 1);
      }
    }
    if (excess.cwiseQuotient(radii_m).norm() < balanced_share * weight_n) break;
    const Vec3 move = excess.cwiseQuotient(radii_m.cwiseAbs2()) / spring_n_m;
    pose = Eigen::Translation3d(0, 0, move.z()) * pose * rotation_3d(move.x(), Vec3::UnitX()) *
           rotation_3d(move.y(), Vec3::UnitY());
  }
  return pose;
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

double Footprint::sunk_m(const Ground& ground, Cell cell) const {
  const auto order = [](Cell of) { return std::pair(of.y, of.x); };
  const auto found = std::ranges::lower_bound(
      squeezed_, order(cell), {}, [&](const Squeezed& each) { return order(each.cell); });
  return found != squeezed_.end() && found->cell == cell ? found->sunk_m : ground.pressed_m(cell);
}

BearingPressure Footprint::bearing(const Ground& ground, Cell cell, double depth_m) const {
  return bearing_under(ground, cell, {shape_.shoe_m, ground_length_m(shape_)}, depth_m,
                       sunk_m(ground, cell));
}

Support Footprint::support(const Ground& ground, const Pose& undercarriage, int roller) const {
  const double end_m = ground_length_m(shape_) / 2;
  const double half_pitch_m = shape_.roller_base_m / (rollers - 1) / 2;
  const double rear_m = roller == 0 ? -end_m : roller_m(roller).x() - half_pitch_m;
  const double front_m = roller == rollers - 1 ? end_m : roller_m(roller).x() + half_pitch_m;
  const double sample_m2 = (front_m - rear_m) * shape_.shoe_m / (samples_along * samples_across);

  Support support;
  const double spring =
      spring_pa_per_m(ground, ground.grid().cell_at((undercarriage * roller_m(roller)).head<2>()));
  double deepest_m = -step_height_m(shape_);
  for (int along = 0; along < samples_along; ++along) {
    for (int across = 0; across < samples_across; ++across) {
      const Vec3 sample_m(std::lerp(rear_m, front_m, (along + 0.5) / samples_along),
                          y_m_ + shape_.shoe_m * ((across + 0.5) / samples_across - 0.5), 0);
      const Vec2 point_m = (undercarriage * sample_m).head<2>();
      const Cell cell = ground.grid().cell_at(point_m);
      const Vec2 off_m = ground.grid().centre_m(cell) - point_m;
      const double x_m =
          sample_m.x() + std::clamp(undercarriage.linear().col(0).head<2>().dot(off_m),
                                    -ground.grid().cell_m, ground.grid().cell_m);
      const double depth_m = depth_under_m(ground, undercarriage, cell, point_m) -
                             upturn_m(shape_, std::min(std::abs(x_m), end_m));
      if (depth_m > step_height_m(shape_)) continue;
      if (depth_m > deepest_m) {
        deepest_m = depth_m;
        support.deepest = cell;
      }
      if (depth_m > -grouser_m) support.gripped_m2 += sample_m2;
      if (depth_m <= 0) continue;
      const BearingPressure borne = bearing(ground, cell, depth_m);
      const double pressure_pa = std::min(spring * depth_m, borne.pressure_pa);
      support.stiffness_n_m +=
          sample_m2 * (pressure_pa < spring * depth_m
                           ? std::min(spring, borne.capacity_pa / (yielding_m_s * step_s))
                           : spring);
      support.load_n += pressure_pa * sample_m2;
      support.area_m2 += sample_m2;
      support.yield_m = std::max(support.yield_m, depth_m - pressure_pa / spring);
    }
  }
  if (support.stiffness_n_m <= 0) support.stiffness_n_m = spring * sample_m2;
  if (deepest_m <= 0) support.load_n = support.stiffness_n_m * deepest_m;
  return support;
}

void Footprint::press(Ground& ground, const Pose& undercarriage, double load_n) {
  const Vec3 half_m(ground_length_m(shape_) / 2, shape_.shoe_m / 2, 0);
  const Vec3 middle_m(0, y_m_, 0);
  const double heading = heading_rad(undercarriage);
  const double packing_pa = packs_up_to * load_n / (4 * half_m.x() * half_m.y());
  std::vector<Squeezed> squeezed;
  std::vector<std::pair<Cell, Mix>> spoil;
  double displaced_m3 = 0;
  const auto press_cell = [&](Cell cell, Vec3 top_m) {
    top_m.z() -= upturn_m(shape_, top_m.x());
    double total_m = sunk_m(ground, cell);
    if (top_m.z() > 0 && top_m.z() <= step_height_m(shape_)) {
      const double pressure_pa = bearing(ground, cell, top_m.z()).pressure_pa;
      const double yield_m = std::max(0.0, top_m.z() - pressure_pa / spring_pa_per_m(ground, cell));
      const double z_m = ground.height(cell) - yield_m / undercarriage(2, 2);
      const Imprint imprint{Mark::track, heading, top_m.y() / shape_.shoe_m + 0.5};
      total_m += yield_m;
      if (yield_m > 0 && pressure_pa > packing_pa && ground.loose_m(cell) < thin_cover_m) {
        const Vec3 aside_m(top_m.x(), std::copysign(half_m.y() + squeezed_out_m, top_m.y()), 0);
        spoil.emplace_back(ground.grid().cell_at((undercarriage * (middle_m + aside_m)).head<2>()),
                           ground.cut_to(cell, z_m, imprint).soil);
      } else {
        const double bank_m = ground.bank_z(cell);
        ground.press(cell, z_m, imprint);
        if (total_m > bank_packs_m) {
          displaced_m3 += (bank_m - ground.bank_z(cell)) * ground.grid().cell_area_m2();
        }
      }
    }
    if (total_m > ground.pressed_m(cell) + least_squeeze_m) squeezed.push_back({cell, total_m});
  };
  for_each_cell_under(ground, undercarriage, middle_m, half_m, press_cell);
  for (const auto& [cell, soil] : spoil) ground.add_loose(cell, soil);
  squeezed_ = std::move(squeezed);
  if (displaced_m3 > least_squeeze_m * ground.grid().cell_area_m2()) {
    heave_beside(ground, undercarriage, displaced_m3);
  }
}

// The soil between the tracks is held by both, so the bulge is on the outside. It stays below the
// top of the track, and what has no room there is left as a dent.
void Footprint::heave_beside(Ground& ground, const Pose& undercarriage, double volume_m3) const {
  const Vec3 half_m(ground_length_m(shape_) / 2, shape_.shoe_m, 0);
  const Vec3 middle_m(0, y_m_ + std::copysign(shape_.shoe_m / 2 + half_m.y(), y_m_), 0);
  const double mean_rise_m = volume_m3 / (4 * half_m.x() * half_m.y());
  for_each_cell_under(ground, undercarriage, middle_m, half_m, [&](Cell cell, const Vec3& top_m) {
    const double parabola = 1.5 * (1 - square(top_m.y() / half_m.y()));  // Its mean is 1.
    const double rise_m = std::min(mean_rise_m * parabola, shape_.track_height_m - top_m.z());
    if (rise_m > 0) ground.heave(cell, rise_m);
  });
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
  const double top_m = high_m;
  const double deepest_m = top_m - Footprint::step_height_m(shape);
  double low_m = deepest_m;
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
  // Ground that cannot bear the weight is left to give way once time runs.
  if (low_m == deepest_m) return Eigen::Translation3d(0, 0, top_m) * level;
  return rock_to_rest(ground, shape, Eigen::Translation3d(0, 0, high_m) * level, weight_n);
}

}  // namespace berm
