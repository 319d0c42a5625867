#include "vehicles/fleet/way.h"

#include <algorithm>

namespace berm {
namespace {

constexpr double reaction_s = 0.4;
constexpr double braking_g = 0.25;
constexpr double stand_off_m = 0.6;
constexpr double stride_m = 0.35;
constexpr double creeping_m_s = 0.02;
constexpr double close_margin_m = 0.08;
constexpr double wide_margin_m = 1;  ///< For what may move into the way.

/// How far a driver keeps from one thing; 0 if they take no notice of it.
double margin_m(const Machine& machine, bool travels, ColliderId id,
                std::span<const std::unique_ptr<Machine>> machines, const World& world) {
  const MachineModel& model = machine.model();
  const Collider& collider = world.colliders()[id];
  if (id == model.collider) return 0;
  if (collider.kind == ColliderKind::person) return wide_margin_m;
  if (collider.kind == ColliderKind::load) {
    const Vec3 at_m = world.bodies().motion(collider.solids.front().link).pose.translation();
    const Vec2 local_m = (machine.base().pose.inverse() * at_m).head<2>();
    return model.tool || model.outline_m.contains(local_m) ? 0 : close_margin_m;
  }
  for (const std::unique_ptr<Machine>& other : machines) {
    if (other->model().collider != id || !model.tool) continue;
    if (other->model().tool) return wide_margin_m;
    if (other->in_place() && !travels) return 0;
  }
  return close_margin_m;
}

double fastest_m_s(const Solid& solid, const Motion& meant) {
  double speed_m_s = 0;
  for (const Vec3& point_m : solid.shape.corners_m()) {
    speed_m_s = std::max(speed_m_s, meant.velocity_at(meant.pose * point_m).norm());
  }
  return speed_m_s;
}

/// Moves a solid on by its stopping distance, and tells whether it closes to within a margin.
bool closes_in(const Solid& solid, Motion meant, double within_m, const Colliders::Filter& counts,
               const World& world) {
  const double speed_m_s = fastest_m_s(solid, meant);
  if (speed_m_s < creeping_m_s) return false;
  const auto gap_m = [&] {
    const auto found = world.colliders().clearance(solid.shape, meant.pose, within_m, counts);
    return found ? found->gap_m : within_m;
  };
  const double way_m = stand_off_m + speed_m_s * reaction_s +
                       square(speed_m_s) / (2 * braking_g * world.site().gravity_m_s2);
  // A link turns round its pin, so it never gets farther than across the circle.
  const double turn_limit_s = (pi / 2) / std::max(meant.spin_rad_s.norm(), 1e-9);
  const double time_s = std::min(way_m / speed_m_s, turn_limit_s);
  const int strides = static_cast<int>(std::ceil(time_s * speed_m_s / stride_m));
  const Eigen::Matrix3d turn =
      rotation_3d(meant.spin_rad_s.norm() * time_s / strides, meant.spin_rad_s.normalized())
          .toRotationMatrix();
  const double now_m = gap_m();
  for (int stride = 0; stride < strides; ++stride) {
    meant.pose.translation() +=
        (meant.velocity_m_s + turn * meant.velocity_m_s) * time_s / strides / 2;
    meant.pose.linear() = turn * meant.pose.linear();
    meant.velocity_m_s = turn * meant.velocity_m_s;
    const double then_m = gap_m();
    if (then_m < now_m - close_margin_m / 2 || then_m == 0) return true;
  }
  return false;
}

}  // namespace

bool is_way_blocked(const Machine& machine, const Levers& levers,
                    std::span<const std::unique_ptr<Machine>> machines, const World& world) {
  constexpr double looks_beyond_m = 8;
  const MachineModel& model = machine.model();
  const Motion base = machine.meant_motion(levers, model.base);
  const bool travels = !base.velocity_m_s.isZero() || !base.spin_rad_s.isZero();
  for (const double within_m : {close_margin_m, wide_margin_m}) {
    const Colliders::Filter counts = [&](ColliderId id) {
      return margin_m(machine, travels, id, machines, world) == within_m;
    };
    if (!world.colliders().clearance(Convex::point(), base.pose, model.reach_m + looks_beyond_m,
                                     counts))
      continue;
    for (const Solid& solid : world.colliders()[model.collider].solids) {
      if (closes_in(solid, machine.meant_motion(levers, solid.link), within_m, counts, world))
        return true;
    }
  }
  return false;
}

}  // namespace berm
