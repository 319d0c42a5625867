#include "training/hazards/visitor.h"

#include "training/hazards/distances.h"
#include "vehicles/running_gear/footing.h"

namespace berm {
namespace {

constexpr double walking_m_s = 1.2;
constexpr double turning_rad_s = radians(300);
constexpr double lingering_s = 5;
constexpr double longest_wait_s = 30;
constexpr double sets_out_beyond_m = 4;  ///< The machine's reach.
constexpr double waits_at = 1.05;        ///< Of its reach.
constexpr double comes_in_to = 0.65;
constexpr double keeps_off_m = 1.5;
constexpr double elbow_room_m = 0.1;
constexpr double pace_m = 0.6;
constexpr double highest_step_m = 0.45;
constexpr double chest_m = 1.3;
constexpr double noticed_after_s = 1;
constexpr double in_view_within_rad = radians(38);
/// The arm stands to the right of the cab.
constexpr double behind_arm_from_rad = radians(-60);
constexpr int glances_along = 20;

bool is_by_crew(const Fleet& fleet, const Vec2& at_m) {
  constexpr double berth_m = 0.6;
  return std::ranges::any_of(fleet.machines(), [&](const std::unique_ptr<Machine>& other) {
    if (other.get() == fleet.seat()) return false;
    const Vec3 local_m = other->base().pose.inverse() * at_height(at_m, 0);
    return other->model().outline_m.exteriorDistance(Vec2(local_m.head<2>())) < berth_m;
  });
}

/// Through the windscreen or a side window, and past the arm, any heap and other machines.
bool is_in_view(const Fleet& fleet, const Ground& ground, const Vec2& at_m) {
  const Machine& machine = *fleet.seat();
  const Pose cab = machine.cab().pose;
  const Vec3 eye_m = cab * Vec3(0, 0, chest_m);
  const Vec3 sight_m = at_height(at_m, ground.height_at(at_m) + chest_m) - eye_m;
  const double aside_rad = bearing_rad((cab.linear().transpose() * sight_m).head<2>());
  const double off_rad = std::remainder(aside_rad - radians(machine.controls().gaze_deg), 2 * pi);
  if (std::abs(off_rad) > in_view_within_rad) return false;
  if (aside_rad < 0 && aside_rad > behind_arm_from_rad) return false;
  for (int glance = 1; glance < glances_along; ++glance) {
    const Vec3 point_m = eye_m + sight_m * glance / glances_along;
    if (ground.height_at(point_m.head<2>()) > point_m.z()) return false;
    if (is_by_crew(fleet, point_m.head<2>())) return false;
  }
  return true;
}

/// From someone who stands at a point to anything solid, up to the room that they want.
double room_m(const World& world, const Vec2& at_m) {
  const Pose pose(Eigen::Translation3d(at_height(at_m, world.ground().height_at(at_m))));
  return world.props().walker_clearance_m(pose, elbow_room_m);
}

/// How much a walk is to be avoided: for holes and heaps, what stands in its way and the site's
/// edge.
double roughness(const Vec2& from_m, const Vec2& to_m, const Fleet& fleet, const World& world) {
  constexpr double cost_of_being_barred = 10;
  const Ground& ground = world.ground();
  double sum = 0;
  for (int glance = 0; glance <= glances_along; ++glance) {
    const Vec2 at_m = from_m + (to_m - from_m) * glance / glances_along;
    sum += std::abs(ground.change_m(ground.grid().cell_at(at_m)));
    if ((at_m.cwiseAbs() - ground.grid().size_m() / 2).maxCoeff() > 0) ++sum;
    if (is_by_crew(fleet, at_m)) ++sum;
    if (room_m(world, at_m) < elbow_room_m) sum += cost_of_being_barred;
  }
  return sum;
}

/// Whether a pace would take someone into anything, too near the machine, or under its bucket.
bool is_barred(const Fleet& fleet, const World& world, const Vec2& at_m, const Vec2& way) {
  if (room_m(world, at_m + walking_m_s * step_s * way) < room_m(world, at_m)) return true;
  const auto gap_m = [&](const Vec2& point_m) {
    const Vec3 body_m = at_height(point_m, world.ground().height_at(point_m) + chest_m);
    return std::min(nearest_part(*fleet.seat(), world, body_m).gap_m,
                    overhead_clearance_m(*fleet.seat(), world, point_m));
  };
  const double next_m = gap_m(at_m + walking_m_s * step_s * way);
  return next_m < keeps_off_m && next_m < gap_m(at_m);
}

bool is_hard_going(const Fleet& fleet, const Ground& ground, const Vec2& at_m, const Vec2& way) {
  const Vec2 next_m = at_m + pace_m * way;
  return std::abs(ground.height_at(next_m) - ground.height_at(at_m)) > highest_step_m ||
         (is_by_crew(fleet, next_m) && !is_by_crew(fleet, at_m));
}

}  // namespace

Visitor::Visitor(const Fleet& fleet, const World& world) {
  constexpr double worth_a_detour = 0.5;
  constexpr double well_within = 0.9;
  constexpr double cost_of_being_unseen = 5;
  const Pose cab = fleet.seat()->cab().pose;
  const Vec2 axis_m = cab.translation().head<2>();
  const double reach_m = fleet.seat()->model().reach_m;
  double least = std::numeric_limits<double>::infinity();
  for (const double aside_deg : {28, 18, 35, 9, 60, 90, -90, 135, -135}) {
    const Vec2 outward = heading_vector(heading_rad(cab) + radians(aside_deg));
    const Vec2 from_m = axis_m + (reach_m + sets_out_beyond_m) * outward;
    // Once within reach they may stop short, so the rest of the way matters less.
    const Vec2 inside_m = axis_m + well_within * reach_m * outward;
    const double cost =
        roughness(from_m, inside_m, fleet, world) +
        std::min(1.0, roughness(inside_m, axis_m + comes_in_to * reach_m * outward, fleet, world)) +
        (is_in_view(fleet, world.ground(), from_m) ? 0 : cost_of_being_unseen);
    if (cost > least - worth_a_detour) continue;
    least = cost;
    at_m_ = from_m;
    facing_rad_ = bearing_rad(-outward);
  }
}

void Visitor::go_to(Stage stage) {
  stage_ = stage;
  stage_s_ = 0;
}

void Visitor::stride(const Vec2& way) {
  at_m_ += walking_m_s * step_s * way;
  facing_rad_ += std::clamp(std::remainder(bearing_rad(way) - facing_rad_, 2 * pi),
                            -turning_rad_s * step_s, turning_rad_s * step_s);
}

void Visitor::come(const Fleet& fleet, const World& world, const Vec2& inward,
                   double share_of_reach) {
  if (is_in_view(fleet, world.ground(), at_m_)) seen_s_ += step_s;
  if (stage_s_ > longest_wait_s) return go_to(Stage::leaving);
  if (share_of_reach < waits_at && seen_s_ < noticed_after_s) return;
  if (share_of_reach <= comes_in_to || is_barred(fleet, world, at_m_, inward) ||
      is_hard_going(fleet, world.ground(), at_m_, inward)) {
    return go_to(Stage::standing);
  }
  stride(inward);
}

void Visitor::leave(const Fleet& fleet, const World& world, const Vec2& outward) {
  // Someone who has been hemmed in for long will scramble out.
  const bool scrambles = stage_s_ > longest_wait_s / 2;
  for (const double aside_deg : {0, 45, 90, -45, -90, 135, -135, 180}) {
    const Vec2 way = heading_vector(bearing_rad(outward) + radians(aside_deg));
    if (is_barred(fleet, world, at_m_, way)) continue;
    if (scrambles || !is_hard_going(fleet, world.ground(), at_m_, way)) return stride(way);
  }
}

bool Visitor::walk(const Fleet& fleet, const World& world) {
  const Machine& machine = *fleet.seat();
  const Vec2 out_m = at_m_ - machine.base().pose.translation().head<2>();
  const double reach_m = machine.model().reach_m;
  stage_s_ += step_s;
  if (stage_ == Stage::coming) {
    come(fleet, world, -out_m.normalized(), out_m.norm() / reach_m);
  } else if (stage_ == Stage::leaving) {
    leave(fleet, world, out_m.normalized());
  } else if (stage_s_ > lingering_s) {
    go_to(Stage::leaving);
  }
  return stage_ != Stage::leaving || out_m.norm() < reach_m + sets_out_beyond_m;
}

Pose Visitor::pose(const Ground& ground) const {
  return Eigen::Translation3d(at_height(at_m_, ground.height_at(at_m_))) *
         rotation_3d(facing_rad_, Vec3::UnitZ());
}

}  // namespace berm
