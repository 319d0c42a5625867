#include "sim/tools/earth_pressure.h"

#include "sim/core/portable_math.h"
#include "sim/ground/passive_wedge.h"

namespace berm {
namespace {

/// Pressure builds up over this much sinkage.
constexpr double bedding_m = 0.015;
constexpr double footing_m = 0.4;
/// Fresh spoil gives at this share of what it bears once tamped.
constexpr double fresh_share = 0.15;
/// A face that is nearer level than this sine drives no wedge.
constexpr double least_steepness = 0.25;
/// Faces whose headings have at least this cosine between them drive the same one.
constexpr double same_front = 0.8;
/// Far enough to reach the next cell at any heading.
constexpr double feeler_cells = 1.42;

/// The ground that a scale is against.
struct Against {
  Cell cell;
  double depth_m = 0;
  double bedded = 1;  ///< The share of its pressure that has built up.
};

std::optional<Against> ground_against(const Ground& ground, const PlacedScale& scale,
                                      bool was_pushing) {
  const Grid& grid = ground.grid();
  const Vec2 point_m = scale.at_m.head<2>();
  const Cell own = grid.cell_at(point_m);
  const double own_m = ground.height(own) - scale.at_m.z();
  const double sunk_m = own_m > 0 ? lowest_near(ground, point_m) - scale.at_m.z() : 0;
  if (scale.is_underside() && sunk_m > 0)
    return Against{own, sunk_m, std::min(1.0, sunk_m / bedding_m)};
  if (scale.is_underside() && (!was_pushing || scale.facing.head<2>().norm() < least_steepness)) {
    return std::nullopt;
  }

  const Cell next = grid.cell_at(point_m + scale.facing.head<2>() * feeler_cells * grid.cell_m);
  const double next_m = ground.height(next) - scale.at_m.z();
  const bool is_in = sunk_m > 0 || (own_m > 0 && scale.intrusion_m(ground, own) > springiness_m);
  if (is_in && own_m >= next_m) return Against{own, own_m};
  // Loose soil runs up to a face, whichever cell it is kept in.
  if (next_m > 0 && (is_in || was_pushing || next_m <= ground.loose_m(next))) {
    return Against{next, next_m};
  }
  if (was_pushing && own_m > 0) return Against{own, own_m};
  return std::nullopt;
}

}  // namespace

double EarthPressure::bearing_pa(Cell cell, double z_m, double depth_m) {
  const Ground& ground = *ground_;
  const SoilAt soil = SoilColumn(ground, cell).soil_at(z_m);
  if (soil_ != soil) {
    soil_ = soil;
    strength_ = strength_of(ground, soil);
    const double width_m = track_ ? track_->width_m : footing_m;
    at_surface_pa_ = strength_.bearing_pa(0, width_m, ground.site().gravity_m_s2);
    per_m_pa_ = strength_.bearing_pa(1, width_m, ground.site().gravity_m_s2) - at_surface_pa_;
  }
  const double most_pa = at_surface_pa_ + per_m_pa_ * depth_m;
  if (!soil.loose) return most_pa;
  const double pressed_m = ground.pressed_m(cell);
  const double voids_m =
      (ground.loose_m(cell) + pressed_m) * (1 - 1 / ground.site().soils[soil.id].swell);
  return pressed_m < voids_m ? most_pa * std::lerp(fresh_share, 1.0, pressed_m / voids_m) : most_pa;
}

std::size_t EarthPressure::front_facing(const Vec2& ahead) {
  const auto found = std::ranges::find_if(
      fronts_, [&](const Front& front) { return front.ahead.dot(ahead) > same_front; });
  if (found != fronts_.end()) return found - fronts_.begin();
  fronts_.push_back({ahead});
  return fronts_.size() - 1;
}

[[gnu::flatten]] void EarthPressure::add(std::size_t patch, const std::vector<Scale>& scales,
                                         const Pose& pose, bool was_pushing) {
  Touching sums;
  PatchCapacity& bearing = sums.bearing;
  double most_n = 0;
  Against deepest;
  for (const Scale& scale : scales) {
    const PlacedScale placed(scale, pose);
    const std::optional<Against> against = ground_against(*ground_, placed, was_pushing);
    if (!against) continue;
    const double force_n = against->bedded * scale.area_m2 *
                           bearing_pa(against->cell, placed.at_m.z(), against->depth_m);
    most_n += force_n;
    if (against->depth_m > deepest.depth_m) deepest = *against;
    bearing.force_n -= force_n * placed.facing;
    bearing.centre_m += force_n * scale.at_m;
    bearing.area_m2 += scale.area_m2;
    sums.depth_m3 += against->depth_m * scale.area_m2;

    const double steepness = placed.facing.head<2>().norm();
    if (steepness < least_steepness || (track_ && placed.is_underside())) continue;
    if (!sums.front) sums.front = front_facing(placed.facing.head<2>() / steepness);
    Front& front = fronts_[*sums.front];
    const double half_m = std::sqrt(scale.area_m2) / 2;
    const double across_m = front.ahead.unitOrthogonal().dot(placed.at_m.head<2>());
    for (const double edge_m : {across_m - half_m, across_m + half_m}) {
      front.across_m.extend(Eigen::Matrix<double, 1, 1>(edge_m));
    }
    front.shallowest_m = std::min(front.shallowest_m, against->depth_m - half_m * steepness);
    if (against->depth_m + half_m * steepness <= front.deepest_m) continue;
    front.deepest_m = against->depth_m + half_m * steepness;
    front.foot_m = placed.at_m - Vec3(0, 0, half_m * steepness);
  }
  if (bearing.force_n.isZero()) return;
  bearing.patch = patch;
  bearing.centre_m /= most_n;
  bearing.strength = strength_;
  if (ground_->site().strata.size() > 1) {  // It may punch through to a weaker one.
    const double side_m = std::max(footing_m, std::sqrt(bearing.area_m2));
    const BearingPressure layered = bearing_under(
        *ground_, deepest.cell, track_.value_or(BearingArea{side_m, side_m}), deepest.depth_m);
    bearing.force_n *= std::min(1.0, layered.capacity_pa * bearing.area_m2 / most_n);
  }
  touching_.push_back(sums);
}

double EarthPressure::flanks_of(const Front& front) const {
  const double margin_m = 2 * ground_->grid().cell_m;
  const Vec2 left = front.ahead.unitOrthogonal();
  const Vec2 ahead_m = front.foot_m.head<2>() + margin_m * front.ahead;
  double flanks = 0;
  for (const double end_m :
       {front.across_m.min().x() - margin_m, front.across_m.max().x() + margin_m}) {
    const double stands_m =
        ground_->height_at(ahead_m + left * (end_m - left.dot(ahead_m))) - front.foot_m.z();
    flanks += std::clamp(stands_m / front.deepest_m, 0.0, 1.0);
  }
  return flanks;
}

std::vector<PatchCapacity> EarthPressure::capacities() const {
  // A wedge's force is spread so that pressure rises threefold from the surface to its foot.
  std::vector<double> pressure_pa_m;
  pressure_pa_m.reserve(fronts_.size());
  for (const Front& front : fronts_) {
    const double spread_m2 =
        (front.deepest_m - front.shallowest_m) * (front.deepest_m + front.shallowest_m / 2);
    pressure_pa_m.push_back(passive_n_m(*ground_, front.foot_m, front.ahead,
                                        flanks_of(front) / front.across_m.sizes().x()) /
                            spread_m2);
  }

  std::vector<PatchCapacity> found;
  for (const Touching& touch : touching_) {
    PatchCapacity capacity = touch.bearing;
    if (touch.front) {
      const double passive_n =
          pressure_pa_m[*touch.front] *
          (touch.depth_m3 + capacity.area_m2 * fronts_[*touch.front].deepest_m / 2);
      // Past its bearing capacity soil flows round a face. And the fan of shear between a wall and
      // a footing makes pressure grow exponentially with the angle between them.
      const double share = std::min(1.0, passive_n / capacity.force_n.norm());
      if (share <= 0) continue;
      const double leaning_rad =
          portable::asin(std::clamp(capacity.force_n.normalized().z(), 0.0, 1.0));
      capacity.force_n *= portable::exp(portable::log(share) * (1 - leaning_rad / (pi / 2)));
    }
    found.push_back(capacity);
  }
  return found;
}

double lowest_near(const Ground& ground, const Vec2& point_m) {
  const Grid& grid = ground.grid();
  const Cell low = grid.cell_at(point_m - Vec2::Constant(grid.cell_m / 2));
  const Cell high = grid.clamped(low + Cell{1, 1});
  return std::min({ground.height(low), ground.height({high.x, low.y}),
                   ground.height({low.x, high.y}), ground.height(high)});
}

}  // namespace berm
