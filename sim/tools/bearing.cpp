#include "sim/tools/bearing.h"

#include "sim/core/portable_math.h"
#include "sim/ground/cells.h"
#include "sim/ground/strength.h"

namespace berm {
namespace {

/// Pressure builds up over this much sinkage.
constexpr double bedding_m = 0.015;
/// Steel that does not cut gets no further into the bank than this: the soil wedged ahead of it
/// has nowhere to go.
constexpr double refusal_m = 0.08;
constexpr double refusal_pa = 3e6;
constexpr double footing_m = 0.4;
/// Fresh spoil gives at this share of what it bears once tamped.
constexpr double fresh_share = 0.15;
constexpr double sliding_m_s = 1e-3;

/// Bearing and passive pressures are linear in depth, and costly, so each is worked out once.
struct Capacity {
  const Soil* soil = nullptr;
  bool loose = false;
  Strength strength;
  Vec2 at_surface_pa = Vec2::Zero();  ///< Bearing, passive.
  Vec2 per_m_pa = Vec2::Zero();

  void select(const Soil& wanted, bool wanted_loose, double gravity_m_s2) {
    if (soil == &wanted && loose == wanted_loose) return;
    soil = &wanted;
    loose = wanted_loose;
    strength = loose ? Strength::of_loose(wanted) : Strength::of_bank(wanted);
    const auto at = [&](double depth_m) {
      return Vec2(strength.bearing_pa(depth_m, footing_m, gravity_m_s2),
                  strength.passive_pa(depth_m, gravity_m_s2));
    };
    at_surface_pa = at(0);
    per_m_pa = at(1) - at_surface_pa;
  }
};

/// The most that the ground can press on a scale that faces `facing`.
double pressure_pa(const Ground& ground, const Vec3& at_m, const Vec3& facing, Capacity& capacity) {
  const Grid& grid = ground.grid();
  const double gravity_m_s2 = ground.site().gravity_m_s2;
  const double level = square(facing.z());
  const Cell cell = grid.cell_at(at_m.head<2>());
  const double sunk_m =
      ground.height(cell) > at_m.z() ? lowest_near(ground, at_m.head<2>()) - at_m.z() : 0;
  if (sunk_m <= 0) {
    // Loose soil is swept out of the scale's own cell, and heaps up in the next.
    const Cell ahead = grid.cell_at(at_m.head<2>() + facing.head<2>() * grid.cell_m);
    const double heaped_m = ground.height(ahead) - at_m.z();
    if (heaped_m <= 0 || heaped_m > ground.loose_m(ahead)) return 0;
    capacity.select(ground.surface_soil(ahead), true, gravity_m_s2);
    return (1 - level) * capacity.per_m_pa.y() * heaped_m;
  }

  const double cover_m = ground.loose_m(cell);
  const bool in_loose = ground.height(cell) - at_m.z() < cover_m;
  const Soil& soil =
      in_loose ? ground.surface_soil(cell)
               : ground.site().soils[ground.strata().soil_at(ground.surveyed_z(cell) - at_m.z())];
  capacity.select(soil, in_loose, gravity_m_s2);
  Vec2 most_pa = capacity.at_surface_pa + capacity.per_m_pa * sunk_m;
  if (in_loose) {
    const double pressed_m = ground.pressed_m(cell);
    const double voids_m = (cover_m + pressed_m) * (1 - 1 / soil.swell);
    if (pressed_m < voids_m) most_pa.x() *= std::lerp(fresh_share, 1.0, pressed_m / voids_m);
  } else {
    const Vec3 behind_m = at_m - facing * refusal_m;
    if (lowest_near(ground, behind_m.head<2>()) - cover_m > behind_m.z()) return refusal_pa;
  }
  return std::min(1.0, sunk_m / bedding_m) * std::lerp(most_pa.y(), most_pa.x(), level);
}

}  // namespace

Bearing::Bearing(Skin skin, Link link)
    : skin_(std::move(skin)), link_(link), pressing_n_(skin_.size()) {
  for (const std::vector<Scale>& patch : skin_) {
    for (const Scale& scale : patch) bounds_m_.extend(scale.at_m);
  }
}

void Bearing::constrain(const Ground& ground, Bodies& bodies) {
  rows_.clear();
  // The skin is tested where it is about to be, so that it is stopped as it lands.
  Motion motion = bodies.motion(link_);
  motion.pose.translation() += motion.velocity_m_s * step_s;
  motion.pose.linear() =
      rotation_3d(motion.spin_rad_s.norm() * step_s, motion.spin_rad_s.normalized()) *
      motion.pose.linear();

  const Eigen::AlignedBox3d reach_m = bounds_m_.transformed(motion.pose);
  const Vec2 margin_m = Vec2::Constant(ground.grid().cell_m);
  const double highest_m =
      ground.highest_m({reach_m.min().head<2>() - margin_m, reach_m.max().head<2>() + margin_m});
  near_ground_ = highest_m + margin_m.x() > reach_m.min().z();
  if (!near_ground_) return;
  for (std::size_t patch = 0; patch < skin_.size(); ++patch) {
    constrain_patch(patch, motion, ground, bodies);
  }
}

[[gnu::flatten]] void Bearing::constrain_patch(std::size_t patch, const Motion& motion,
                                               const Ground& ground, Bodies& bodies) {
  double most_n = 0;
  double area_m2 = 0;
  Vec3 centre_m = Vec3::Zero();
  Vec3 push_n = Vec3::Zero();
  Capacity capacity;
  for (const Scale& scale : skin_[patch]) {
    const Vec3 at_m = motion.pose * scale.at_m;
    Vec3 facing = motion.pose.linear() * scale.normal;
    // Ground has no overhangs, so under a plate that faces up it bears on the other side.
    if (facing.z() > 0.5) facing = -facing;
    const double force_n = pressure_pa(ground, at_m, facing, capacity) * scale.area_m2;
    if (force_n <= 0) continue;
    most_n += force_n;
    area_m2 += scale.area_m2;
    centre_m += force_n * scale.at_m;
    push_n -= force_n * facing;
  }
  if (push_n.isZero()) return;

  const Vec3 normal = push_n.normalized();
  Constraint constraint{.link = link_,
                        .point_m = bodies.motion(link_).pose * Vec3(centre_m / most_n),
                        .direction = normal,
                        .max_n = push_n.norm()};
  rows_.push_back({bodies.constrain(constraint), normal, patch});
  const double pressing_n = std::min(pressing_n_[patch], most_n);
  if (pressing_n <= 0) return;

  // Adhesion needs the steel to be pressed into the soil, so it never exceeds the pressure.
  constraint.max_n = pressing_n * portable::tan(capacity.strength.tool_friction_rad) +
                     std::min(pressing_n, capacity.strength.adhesion_pa * area_m2);
  constraint.min_n = -constraint.max_n;
  const Vec3 velocity_m_s = motion.velocity_at(constraint.point_m);
  const Vec3 slip_m_s = velocity_m_s - normal * normal.dot(velocity_m_s);
  const Vec3 along =
      slip_m_s.norm() > sliding_m_s ? slip_m_s.normalized() : normal.unitOrthogonal();
  for (const Vec3& direction : {along, Vec3(normal.cross(along))}) {
    constraint.direction = direction;
    rows_.push_back({bodies.constrain(constraint), direction, std::nullopt});
  }
}

void Bearing::feel(const Bodies& bodies) {
  force_n_.setZero();
  std::fill(pressing_n_.begin(), pressing_n_.end(), 0);
  for (const Row& row : rows_) {
    const double force_n = bodies.force_n(row.id);
    force_n_ += force_n * row.direction;
    if (row.patch) pressing_n_[*row.patch] = force_n;
  }
}

double lowest_near(const Ground& ground, const Vec2& point_m) {
  const Grid& grid = ground.grid();
  const Cell low = grid.cell_at(point_m - Vec2::Constant(grid.cell_m / 2));
  const Cell high = grid.clamped(low + Cell{1, 1});
  return std::min({ground.height(low), ground.height({high.x, low.y}),
                   ground.height({low.x, high.y}), ground.height(high)});
}

}  // namespace berm
