#include "sim/tools/bearing.h"

#include "sim/core/portable_math.h"
#include "sim/tools/earth_pressure.h"

namespace berm {
namespace {

constexpr double sliding_m_s = 1e-3;
/// A patch feels the ground this far to its side.
constexpr double feeling_cells = 1.5;

/// How far the ground near a box rises above its lowest corner.
double overtopping_m(const Ground& ground, const Eigen::AlignedBox3d& local_m, const Pose& pose) {
  const Eigen::AlignedBox3d box_m = local_m.transformed(pose);
  const Vec2 margin_m = Vec2::Constant(feeling_cells * ground.grid().cell_m);
  return ground.highest_near_m(
             {box_m.min().head<2>() - margin_m, box_m.max().head<2>() + margin_m}) -
         box_m.min().z();
}

}  // namespace

Bearing::Bearing(Skin skin, Link link, std::optional<Belt> belt)
    : skin_(std::move(skin)), link_(link), belt_(belt), pressing_n_(skin_.size()) {
  for (const std::vector<Scale>& patch : skin_) {
    Eigen::AlignedBox3d& box_m = patch_bounds_m_.emplace_back();
    for (const Scale& scale : patch) box_m.extend(scale.at_m);
    bounds_m_.extend(box_m);
  }
}

void Bearing::constrain(const Ground& ground, Bodies& bodies) {
  rows_.clear();
  pressed_.clear();
  if (bounds_m_.isEmpty()) return;
  // The skin is tested where it is about to be, so that it is stopped as it lands.
  const Motion& motion = bodies.motion(link_);
  Pose pose = motion.pose;
  pose.translation() += motion.velocity_m_s * step_s;
  pose.linear() = rotation_3d(motion.spin_rad_s.norm() * step_s, motion.spin_rad_s.normalized()) *
                  pose.linear();

  const double over_m = overtopping_m(ground, bounds_m_, pose);
  near_ground_ = over_m > -ground.grid().cell_m;
  if (over_m <= 0) return;
  const BearingArea sole{bounds_m_.sizes().y(), bounds_m_.sizes().x()};
  EarthPressure pressure(ground, belt_ ? std::optional(sole) : std::nullopt);
  for (std::size_t patch = 0; patch < skin_.size(); ++patch) {
    if (skin_[patch].empty() || overtopping_m(ground, patch_bounds_m_[patch], pose) <= 0) continue;
    pressure.add(patch, skin_[patch], pose, pressing_n_[patch] > 0);
  }
  for (const PatchCapacity& capacity : pressure.capacities()) constrain_patch(capacity, bodies);
}

void Bearing::constrain_patch(const PatchCapacity& capacity, Bodies& bodies) {
  const Motion& motion = bodies.motion(link_);
  const Vec3 normal = capacity.force_n.normalized();
  Constraint constraint{.link = link_,
                        .point_m = motion.pose * capacity.centre_m,
                        .direction = normal,
                        .max_n = capacity.force_n.norm()};
  const Vec3 velocity_m_s = motion.velocity_at(constraint.point_m);
  rows_.push_back({bodies.constrain(constraint), normal, pressed_.size()});
  pressed_.push_back(
      {capacity.patch, constraint.point_m, -normal.dot(velocity_m_s), constraint.max_n});
  const double pressing_n = std::min(pressing_n_[capacity.patch], constraint.max_n);
  if (pressing_n <= 0) return;

  // Grousers shear the soil itself. Neither they nor steel hold by more than they are pressed in.
  constexpr double least_sine = 0.5;
  const Vec3 running = motion.pose.linear().col(1).cross(normal);
  const bool runs = belt_ && running.norm() > least_sine;
  const Strength& soil = capacity.strength;
  constraint.max_n =
      pressing_n * portable::tan(runs ? soil.friction_rad : soil.tool_friction_rad) +
      std::min(pressing_n, (runs ? soil.cohesion_pa : soil.adhesion_pa) * capacity.area_m2);
  constraint.min_n = -constraint.max_n;
  const Vec3 slip_m_s = runs ? running : velocity_m_s - normal * normal.dot(velocity_m_s);
  const Vec3 along =
      slip_m_s.norm() > sliding_m_s ? slip_m_s.normalized() : normal.unitOrthogonal();
  constraint.direction = normal.cross(along);
  rows_.push_back({bodies.constrain(constraint), constraint.direction, std::nullopt});
  constraint.direction = along;
  if (runs) constraint.belt = belt_;
  rows_.push_back({bodies.constrain(constraint), along, std::nullopt});
}

void Bearing::feel(const Bodies& bodies) {
  force_n_.setZero();
  std::fill(pressing_n_.begin(), pressing_n_.end(), 0);
  for (const Row& row : rows_) {
    const double force_n = bodies.force_n(row.id);
    force_n_ += force_n * row.direction;
    if (!row.pressed) continue;
    Pressed& pressed = pressed_[*row.pressed];
    pressing_n_[pressed.patch] = pressed.force_n = force_n;
  }
}

}  // namespace berm
