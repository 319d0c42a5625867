#include "render/props/body_language.h"

#include <algorithm>

#include "render/core/noise.h"
#include "sim/core/smooth_step.h"
#include "sim/core/units.h"

namespace berm {
namespace {

constexpr double stop_within_m = 3;
constexpr double emergency_within_m = 1.3;

double side_sign(int side) { return side == 0 ? 1 : -1; }

/// A foot behind the body rolls on to its toe, and one ahead of it lands on its heel.
Pose rolled(const Pose& foot) {
  const double ahead_m = foot.translation().dot(foot.linear().col(0));
  const Vec3 pivot_m(ahead_m < 0 ? 0.19 : -0.07, 0, 0);
  const double pitch_deg =
      32 * smooth_step(-0.1, -0.42, ahead_m) - 16 * smooth_step(0.12, 0.36, ahead_m);
  return foot * Eigen::Translation3d(pivot_m) * rotation_3d(radians(pitch_deg), Vec3::UnitY()) *
         Eigen::Translation3d(-pivot_m);
}

/// As high as both legs allow, so that the body rises over each step and dips between.
Pose pelvis_over(const std::array<Pose, 2>& boots, double sway_m, double turn_rad) {
  constexpr double leg_m = 0.995 * (thigh_m + shin_m);
  constexpr double lowest_m = 0.6;
  Pose pelvis = Eigen::Translation3d(0, sway_m, 0) * rotation_3d(turn_rad, Vec3::UnitZ());
  double z_m = leg_m + ankle_z_m;
  for (const int side : {0, 1}) {
    const Vec3 leg =
        boots.at(side) * Vec3(0, 0, ankle_z_m) - pelvis * (side_sign(side) * hip_joint_m);
    z_m = std::min(z_m,
                   leg.z() + std::sqrt(std::max(square(leg_m) - leg.head<2>().squaredNorm(), 0.0)));
  }
  return pelvis.pretranslate(Vec3(0, 0, std::max(z_m, lowest_m)));
}

ArmPosture swinging_arm(const Pose& chest, double outward, double ahead_m) {
  const Vec3 hand_m(0.05 + ahead_m, 0.05 * outward,
                    -0.545 + 0.35 * std::max(ahead_m, 0.0) + square(ahead_m));
  const Vec3 shoulder_m = shoulder_joint_m.cwiseProduct(Vec3(1, outward, 1));
  return {chest * (shoulder_m + hand_m), chest.linear() * Vec3(-1, 0.25 * outward, 0),
          chest.linear() * (hand_m + Vec3(0.1, -0.05 * outward, 0)),
          chest.linear() * Vec3(-0.2, -outward, 0)};
}

ArmPosture hand_on_hip(const Pose& pelvis, double outward) {
  return {pelvis * Vec3(-0.01, 0.225 * outward, 0.14), Vec3(-0.45, outward, 0),
          Vec3(0.75, -0.45 * outward, -0.6), Vec3(0, -outward, -0.3)};
}

/// Raised, with the palm toward the operator.
void raise_to_stop(ArmPosture& arm, const Pose& chest, double outward, const Vec3& toward,
                   double share) {
  const Vec3 aside = chest.linear().col(1) * outward;
  const Vec3 shoulder_m = chest * shoulder_joint_m.cwiseProduct(Vec3(1, outward, 1));
  const auto move = [&](Vec3& from, const Vec3& to) { from += share * (to - from); };
  move(arm.wrist_m, shoulder_m + 0.2 * toward + 0.15 * aside + Vec3(0, 0, 0.45));
  move(arm.elbow_toward, aside - Vec3::UnitZ());
  move(arm.fingers_toward, Vec3::UnitZ());
  move(arm.palm_toward, toward);
  // On the way up it swings out in front.
  const double on_the_way = 4 * share * (1 - share);
  arm.wrist_m += 0.3 * on_the_way * toward;
  arm.fingers_toward += on_the_way * toward;
  arm.is_open = share > 0.3;
}

/// How far round they would turn to face a point. They give up on one right behind them.
double turn_toward_rad(const Vec3& point_m) {
  const double off_rad = bearing_rad(point_m.head<2>());
  return off_rad * smooth_step(pi, radians(150), std::abs(off_rad));
}

}  // namespace

BodyPosture posture_in(const Situation& situation) {
  const auto whim = [&](double period_s, int seed) {
    return smooth_noise(
        {situation.time_s / period_s, 3.7 * static_cast<double>(situation.habits % 64)}, seed);
  };
  const auto at_ease = [](double outward) -> Pose {
    return Eigen::Translation3d(0.02 * outward, 0.14 * outward, 0) *
           rotation_3d(radians(12 * outward), Vec3::UnitZ());
  };
  const Feet feet = situation.feet.value_or(Feet{at_ease(1), at_ease(-1)});
  const Vec3 apart_m = feet.left.translation() - feet.right.translation();
  const double stride_m = situation.feet ? apart_m.x() : 0;

  BodyPosture posture;
  posture.boots = {rolled(feet.left), rolled(feet.right)};
  // Their weight goes over the foot that is down.
  const double sway_m = 0.025 * whim(7, 1) - 0.25 * std::clamp(apart_m.z(), -0.1, 0.1);
  posture.pelvis = pelvis_over(posture.boots, sway_m, -0.16 * stride_m);

  const Vec3 part_m = situation.nearest_part_m.value_or(Vec3(100, 0, 1.6));
  const double gap_m = part_m.head<2>().norm();
  const double stopping = smooth_step(stop_within_m + 0.3, stop_within_m, gap_m);
  const double alarmed = smooth_step(emergency_within_m + 0.2, emergency_within_m, gap_m);
  const Vec3 watched_m = situation.operator_m.value_or(part_m);
  const double glance_rad = (1 - stopping) * smooth_step(0.15, 0.4, std::abs(whim(5, 2))) *
                            std::copysign(radians(40), whim(5, 2));
  const double look_rad = turn_toward_rad(watched_m) * smooth_step(40, 25, gap_m) + glance_rad;
  const double twist_rad = std::clamp((0.2 + 0.4 * stopping) * look_rad, -1.0, 1.0);
  const double nod_rad = std::atan2(1.6 - watched_m.z(), watched_m.head<2>().norm() + 1);
  posture.chest_turn = rotation_3d(twist_rad + 0.28 * stride_m, Vec3::UnitZ()) *
                       rotation_3d(0.02 + 0.008 * std::sin(1.5 * situation.time_s), Vec3::UnitY());
  posture.head_turn =
      rotation_3d(std::clamp(look_rad - twist_rad - 0.12 * stride_m, -1.2, 1.2), Vec3::UnitZ()) *
      rotation_3d(std::clamp(nod_rad, -0.4, 0.4), Vec3::UnitY());

  const Vec3 toward = at_height(heading_vector(std::clamp(look_rad, -2.0, 2.0)), 0);
  for (const int side : {0, 1}) {
    const double outward = side_sign(side);
    ArmPosture& arm = posture.arms.at(side);
    arm = !situation.feet && situation.habits % 2 == 1
              ? hand_on_hip(posture.pelvis, outward)
              : swinging_arm(posture.chest(), outward, -0.27 * outward * stride_m);
    raise_to_stop(arm, posture.chest(), outward, toward, side == 1 ? stopping : alarmed);
  }
  return posture;
}

}  // namespace berm
