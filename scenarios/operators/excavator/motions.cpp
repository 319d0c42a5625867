#include "scenarios/operators/excavator/motions.h"

#include <algorithm>

#include "sim/core/portable_math.h"
#include "vehicles/model/tool_height.h"

namespace berm {
namespace {

constexpr double braking_share = 0.85;     ///< Of the swing motor's torque.
constexpr double gentlest_swing_g = 0.45;  ///< The most that the bucket is made to feel.
constexpr double swing_foresight_s = 0.27;
constexpr double swing_gain_per_s = 3.5;
constexpr double rake_gain_per_s = 4;
constexpr double transit_gain_per_s = 3;
// In sizes of the bucket.
constexpr double transit_speed_per_s = 2;
constexpr double landing_speed_per_s = 0.7;
constexpr double clearance = 0.25;
constexpr double least_clearance = 0.06;
constexpr double aligned_within = 0.12;
constexpr double in_line_within = 0.035;
constexpr double glance_spacing = 0.25;

/// The highest obstacle along a spoke of the swing.
double spoke_top_z_m(const Outlook& outlook, double swing_rad, double near_m, double far_m) {
  const double height_m = outlook.place_m(Vec2::Zero()).y() - outlook.size_m();
  const Vec2 spoke = heading_vector(swing_rad);
  const int gaps = 1 + static_cast<int>((far_m - near_m) / (glance_spacing * outlook.size_m()));
  double top_m = -std::numeric_limits<double>::infinity();
  for (int i = 0; i <= gaps; ++i) {
    const Vec2 local_m = spoke * std::lerp(near_m, far_m, static_cast<double>(i) / gaps);
    top_m = std::max(
        top_m, outlook.obstacle_z_m((outlook.house() * at_height(local_m, height_m)).head<2>()));
  }
  return top_m;
}

bool is_bearing_down(const Outlook& outlook) {
  const Excavator& machine = outlook.machine();
  return machine.bucket().soil_force_n().z() >
         machine.spec().masses.bucket_kg * outlook.world().site().gravity_m_s2;
}

/// The fastest that the bucket may come down, so as not to strike the ground or a trench's side.
double landing_m_s(const Outlook& outlook) {
  const Pose bucket = outlook.machine().tool_motion().pose;
  const double height_m = height_above_ground_m(outlook.shell(), outlook.ground(),
                                                [&](const Vec2& point_m, double left_m) -> Vec3 {
                                                  return bucket * in_plane(point_m, left_m);
                                                });
  return landing_speed_per_s * outlook.size_m() + transit_gain_per_s / 2 * std::max(0.0, height_m);
}

/// The way ahead, as the heights that the bucket's underside has to clear.
struct Way {
  double top_z_m = -std::numeric_limits<double>::infinity();
  double free_swing_rad = 0;  ///< How far it can go at its present height.
  bool free_radially = true;
};

Way look_along(const Outlook& outlook, double swing_rad, double goal_radius_m, double bottom_z_m) {
  const double radius_m = outlook.place_m(Vec2::Zero()).x();
  double inner_m = 0;
  double outer_m = 0;
  for (const Vec2& point_m : outlook.shell().profile_m) {
    const double offset_m = turned(point_m, outlook.angles().sum()).x();
    inner_m = std::min(inner_m, offset_m);
    outer_m = std::max(outer_m, offset_m);
  }
  const double near_m = std::min(radius_m, goal_radius_m) + inner_m;
  const double far_m = std::max(radius_m, goal_radius_m) + outer_m;
  // A little less than the bucket's width, so that the walls of its own trench do not count.
  const double side_rad = 0.46 * outlook.shell().width_m / radius_m;
  const double sweep_rad = std::abs(swing_rad) + 2 * side_rad;
  const int gaps = 2 + static_cast<int>(sweep_rad * far_m / (glance_spacing * outlook.size_m()));

  Way way{.free_swing_rad = std::abs(swing_rad)};
  for (int i = 0; i <= gaps; ++i) {
    const double ahead_rad = sweep_rad * i / gaps - side_rad;
    const double top_m =
        spoke_top_z_m(outlook, std::copysign(1.0, swing_rad) * ahead_rad, near_m, far_m);
    way.top_z_m = std::max(way.top_z_m, top_m);
    if (top_m <= bottom_z_m) continue;
    const double short_of_rad = ahead_rad - 2 * side_rad - sweep_rad / gaps;
    way.free_swing_rad = std::min(way.free_swing_rad, std::max(0.0, short_of_rad));
    if (ahead_rad <= side_rad) way.free_radially = false;
  }
  way.free_swing_rad = std::copysign(way.free_swing_rad, swing_rad);
  return way;
}

}  // namespace

double tempo(const Outlook& outlook) {
  return std::sqrt(std::min(1.0, outlook.world().site().gravity_m_s2 / earth_gravity_m_s2));
}

double swing_rate_for(const Outlook& outlook, double angle_rad, double haste) {
  const Excavator& machine = outlook.machine();
  const ActuatorSpec& motor = machine.hydraulics().actuator_spec(Function::swing);
  const Vec3 bucket_m = machine.on_tool(machine.spec().tip_m() / 2);
  const double inertia_kg_m2 =
      machine.statics().swing_inertia_kg_m2(kilograms(machine.bucket().load_g()), bucket_m);
  const double braking_rad_s2 = std::min(
      braking_share * motor.force_n(0, motor.relief_pa) / inertia_kg_m2,
      gentlest_swing_g * outlook.world().site().gravity_m_s2 / outlook.in_plane_m(bucket_m).x());
  const double left_rad = angle_rad - machine.rate_rad_s(Function::swing) * swing_foresight_s;
  const double top_rad_s = machine.hydraulics().top_speed_m_s(Function::swing, 0, machine.engine());
  return std::copysign(std::min({haste * swing_gain_per_s * std::abs(left_rad),
                                 haste * std::sqrt(2 * braking_rad_s2 * std::abs(left_rad)),
                                 square(haste) * 2 * top_rad_s}),
                       left_rad);
}

double rake_rate_for(const Outlook& outlook, double rake_rad) {
  return rake_gain_per_s *
         (rake_rad - outlook.rake_rad() - outlook.rates_rad_s().sum() * foresight_s / 2);
}

Vec3 arm_rates_for(const Outlook& outlook, const Vec2& on_bucket_m, const Vec2& velocity_m_s,
                   double turn_rad_s) {
  const Excavator& machine = outlook.machine();
  const auto overspeed = [&](Function joint, double rate_rad_s) {
    return std::max(1.0, std::abs(speed_share(machine, joint, rate_rad_s)));
  };
  const ArmAngles ahead = machine.linkage().reach(
      on_bucket_m, outlook.place_m(on_bucket_m) + velocity_m_s * foresight_s,
      outlook.angles().sum() + turn_rad_s * foresight_s);
  Vec3 rates_rad_s = (ahead - outlook.angles()) / foresight_s;
  return rates_rad_s / std::max(overspeed(Function::boom, rates_rad_s[0]),
                                overspeed(Function::stick, rates_rad_s[1]));
}

Transit transit_to(const Outlook& outlook, const Goal& goal) {
  const ArmLinkage& linkage = outlook.machine().linkage();
  const Vec2 pivot = Vec2::Zero();
  const double size_m = outlook.size_m();
  const ArmAngles there = linkage.reach(goal.on_bucket_m, outlook.in_plane_m(goal.at_m),
                                        outlook.attitude_for(goal.rake_rad));
  const double rake_rad = there.sum() - outlook.attitude_for(0);
  double swing_rad = outlook.swing_to_rad(goal.at_m);
  const Vec2 now_m = outlook.place_m(pivot);
  Transit transit{.wish = {},
                  .arc_m = std::abs(swing_rad) * now_m.x(),
                  .plane_m = linkage.locate(there, pivot) - now_m};

  Vec2 move_m = transit.plane_m;
  const double level_m = portable::hypot(transit.arc_m, move_m.x());
  const double drift_m =
      std::abs(outlook.machine().rate_rad_s(Function::swing)) * now_m.x() * foresight_s;
  if (level_m > aligned_within * size_m || transit.arc_m + drift_m > in_line_within * size_m) {
    const double pivot_z_m = outlook.machine().on_tool(pivot).z();
    const double hanging_m = outlook.underside_m(outlook.rake_rad()) + goal.hanging_m;
    const Way way = look_along(outlook, swing_rad, now_m.x() + move_m.x(),
                               pivot_z_m - hanging_m - least_clearance * size_m);
    const double turning_m = outlook.underside_m((outlook.rake_rad() + rake_rad) / 2);
    const double gap_m = std::min(clearance * size_m, 2 * least_clearance * size_m + level_m / 4);
    move_m.y() =
        std::max(move_m.y(), way.top_z_m + gap_m + std::max(hanging_m, turning_m) - pivot_z_m);
    if (!way.free_radially) move_m.x() = 0;
    swing_rad = way.free_swing_rad;
  }

  // A bucket that has come down on something is not pushed on.
  if (is_bearing_down(outlook)) move_m.y() = std::max(move_m.y(), 0.0);
  const double top_m_s = goal.haste * transit_speed_per_s * size_m;
  const Vec2 velocity_m_s = (tempo(outlook) * transit_gain_per_s *
                             (move_m - outlook.velocity_m_s(pivot) * foresight_s / 2))
                                .cwiseMin(top_m_s)
                                .cwiseMax(Vec2(-top_m_s, -std::min(top_m_s, landing_m_s(outlook))));
  Vec3& rates_rad_s = transit.wish.arm_rad_s;
  rates_rad_s = arm_rates_for(outlook, pivot, velocity_m_s, 0);
  // The bucket answers to what boom and stick really do, so a load stays level when oil is short.
  const double room_rad = linkage.lowest()[2] - outlook.angles()[2];
  rates_rad_s[2] =
      std::max(rake_rate_for(outlook, rake_rad) - outlook.rates_rad_s().head<2>().sum(),
               rake_gain_per_s * room_rad);
  transit.wish.swing_rad_s = swing_rate_for(outlook, swing_rad, goal.haste);
  return transit;
}

}  // namespace berm
