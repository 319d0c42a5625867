#include "sim/frame/looks/body.h"

#include <algorithm>

namespace berm {
namespace {

/// Hanging toward `down`, and facing as nearly toward `front` as it then can.
Pose hung_from(const Vec3& joint_m, const Vec3& down, const Vec3& front) {
  const Vec3 z = -down.normalized();
  const Vec3 y = z.cross(front).isZero(1e-9) ? z.unitOrthogonal() : z.cross(front).normalized();
  Pose pose = Pose::Identity();
  pose.affine() << y.cross(z), y, z, joint_m;
  return pose;
}

/// The joint between two bones, by the law of cosines. It is straight if they cannot reach.
Vec3 middle_joint_m(const Vec3& root_m, const Vec3& end_m, double first_m, double second_m,
                    const Vec3& toward) {
  const Vec3 along = (end_m - root_m).normalized();
  const double span_m = std::clamp((end_m - root_m).norm(), 0.05, first_m + second_m);
  const double on_m = (first_m * first_m - second_m * second_m + span_m * span_m) / (2 * span_m);
  const double out_m = std::sqrt(std::max(first_m * first_m - on_m * on_m, 0.0));
  return root_m + on_m * along + out_m * (toward - toward.dot(along) * along).normalized();
}

}  // namespace

Pose BodyPosture::chest() const { return pelvis * Eigen::Translation3d(0, 0, 0.1) * chest_turn; }

Pose BodyPosture::head() const {
  return chest() * Eigen::Translation3d(0.01, 0, 0.485) * head_turn;
}

std::vector<PlacedSegment> segments_of(const BodyPosture& posture) {
  std::vector<PlacedSegment> placed{{Segment::pelvis, posture.pelvis},
                                    {Segment::chest, posture.chest()},
                                    {Segment::head, posture.head()}};
  for (const int side : {0, 1}) {
    const Vec3 mirror(1, side == 0 ? 1 : -1, 1);
    const Pose& boot = posture.boots.at(side);
    const Vec3 hip_m = posture.pelvis * hip_joint_m.cwiseProduct(mirror);
    const Vec3 ankle_m = boot * Vec3(0, 0, ankle_z_m);
    const Vec3 front = boot.linear().col(0) + posture.pelvis.linear() * Vec3(1, 0, 0.5);
    const Vec3 knee_m = middle_joint_m(hip_m, ankle_m, thigh_m, shin_m, front);
    placed.push_back({Segment::thigh, hung_from(hip_m, knee_m - hip_m, front)});
    placed.push_back({Segment::shin, hung_from(knee_m, ankle_m - knee_m, front)});
    placed.push_back({Segment::boot, boot});

    const ArmPosture& arm = posture.arms.at(side);
    const Vec3 shoulder_m = posture.chest() * shoulder_joint_m.cwiseProduct(mirror);
    const Vec3 elbow_m =
        middle_joint_m(shoulder_m, arm.wrist_m, upper_arm_m, forearm_m, arm.elbow_toward);
    const Pose forearm = hung_from(elbow_m, arm.wrist_m - elbow_m, -arm.elbow_toward);
    placed.push_back(
        {Segment::upper_arm, hung_from(shoulder_m, elbow_m - shoulder_m, -arm.elbow_toward)});
    placed.push_back({Segment::forearm, forearm});
    placed.push_back(
        {arm.is_open ? Segment::open_hand : Segment::slack_hand,
         hung_from(forearm * Vec3(0, 0, -forearm_m), arm.fingers_toward, arm.palm_toward) *
             Eigen::Scaling(mirror)});
  }
  return placed;
}

}  // namespace berm
