#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/frame/looks/model.h"

// A person of 1.76 m, as rigid segments. Each has x forward and its origin at the joint nearest the
// pelvis, and a limb hangs down its z axis.

namespace berm {

enum class Segment : std::uint8_t {
  pelvis,
  chest,
  head,
  upper_arm,
  forearm,
  slack_hand,  ///< Its palm faces x.
  open_hand,
  thigh,
  shin,
  boot,  ///< Its origin is on the sole, under the ankle.
};
inline constexpr std::size_t segment_kinds = 10;

enum class Outfit : std::uint8_t { site_clothes, pressure_suit };

void add_segment(Model& model, Segment segment, Outfit outfit);

inline constexpr double thigh_m = 0.43;
inline constexpr double shin_m = 0.42;
inline constexpr double ankle_z_m = 0.09;
inline constexpr double upper_arm_m = 0.3;
inline constexpr double forearm_m = 0.26;
/// Of the left side: from the pelvis, and from the chest.
inline const Vec3 hip_joint_m{0, 0.09, 0};
inline const Vec3 shoulder_joint_m{0, 0.19, 0.38};
/// From the head.
inline const Vec3 between_eyes_m{0.09, 0, 0.115};

struct ArmPosture {
  Vec3 wrist_m = Vec3::Zero();
  Vec3 elbow_toward = -Vec3::UnitX();
  Vec3 fingers_toward = -Vec3::UnitZ();
  Vec3 palm_toward = Vec3::UnitX();
  bool is_open = false;
};

/// Where the trunk and the ends of the limbs are, all in one frame. The left side comes first.
struct BodyPosture {
  Pose pelvis = Pose::Identity();
  Eigen::Quaterniond chest_turn = Eigen::Quaterniond::Identity();  ///< From the pelvis.
  Eigen::Quaterniond head_turn = Eigen::Quaterniond::Identity();   ///< From the chest.
  std::array<ArmPosture, 2> arms;
  std::array<Pose, 2> boots{Pose::Identity(), Pose::Identity()};

  [[nodiscard]] Pose chest() const;
  [[nodiscard]] Pose head() const;
};

struct PlacedSegment {
  Segment segment;
  Eigen::Affine3d place;  ///< A mirror image, for the right hand.
};

/// Finds the knees and the elbows.
std::vector<PlacedSegment> segments_of(const BodyPosture& posture);

}  // namespace berm
