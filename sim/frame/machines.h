#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sim/frame/grid.h"
#include "sim/frame/shapes.h"
#include "sim/frame/surface.h"

// Dimensions and poses of the machines. Every part has y to the machine's left, and a Vec2 on a
// part is (x, z) in that part's frame.

namespace berm {

using Box = Eigen::AlignedBox3d;

struct CylinderShape {
  double bore_m = 0;
  double rod_m = 0;
  double stroke_m = 0;
  double closed_m = 0;  ///< Pin to pin.
  Vec2 base_pin_m = Vec2::Zero();
  Vec2 rod_pin_m = Vec2::Zero();
  int count = 1;
  double spacing_m = 0;  ///< Between a pair, across the machine.
};

/// Origin on the ground under the swing axis, x forward.
struct UndercarriageShape {
  double length_m = 0;
  double roller_base_m = 0;  ///< Idler to sprocket; the sprockets are at the rear.
  double gauge_m = 0;
  double shoe_m = 0;
  double track_height_m = 0;
  double clearance_m = 0;
  double swing_bearing_z_m = 0;
};

/// Origin on the swing axis at the top of the swing bearing, x forward.
struct HouseShape {
  double tail_radius_m = 0;
  double width_m = 0;
  double hood_z_m = 0;
  Box cab_m;
  Vec3 eye_m = Vec3::Zero();
  Vec2 boom_pin_m = Vec2::Zero();
};

/// A boom or a stick. Origin at the pin that it turns on, x toward the pin that it carries.
struct ArmShape {
  double length_m = 0;
  Vec2 knee_m = Vec2::Zero();  ///< On the centre line, where the section is deepest.
  double depth_m = 0;          ///< At the knee.
  double width_m = 0;
};

/// The four-bar linkage: an idler from the stick and a link from the bucket meet at the rod's pin.
struct BucketLinkageShape {
  Vec2 idler_pin_m = Vec2::Zero();  ///< On the stick.
  double idler_m = 0;
  double link_m = 0;
  Vec2 link_pin_m = Vec2::Zero();  ///< On the bucket.
};

struct ExcavatorShape {
  Vec3f paint{0.93F, 0.62F, 0.08F};  ///< sRGB.
  UndercarriageShape undercarriage;
  HouseShape house;
  ArmShape boom;
  ArmShape stick;
  ToolShape bucket;  ///< Origin at its pivot, x toward the edge; it opens toward -z.
  BucketLinkageShape linkage;
  CylinderShape boom_cylinder;    ///< House to boom.
  CylinderShape stick_cylinder;   ///< Boom to stick.
  CylinderShape bucket_cylinder;  ///< Stick to the end of the idler, so it has no rod_pin_m.
};

/// A cylinder or link: origin at its first pin, x toward its second.
struct Strut {
  Pose pose = Pose::Identity();
  double length_m = 0;
};

/// A load on the bucket's hook.
struct SlingPose {
  Vec3 hook_m = Vec3::Zero();
  Vec3 eye_m = Vec3::Zero();
  double length_m = 0;  ///< Slack when the two are nearer than this.
};

struct ExcavatorPose {
  Pose undercarriage = Pose::Identity();
  Pose house = Pose::Identity();
  Pose boom = Pose::Identity();
  Pose stick = Pose::Identity();
  Pose bucket = Pose::Identity();
  Strut boom_cylinder;
  Strut stick_cylinder;
  Strut bucket_cylinder;
  Strut idler;                          ///< From the stick.
  Strut link;                           ///< From the bucket.
  std::array<double, 2> track_run_m{};  ///< Chain run forward so far, left and right.
  std::optional<SlingPose> sling;
};

/// Origin at the middle of the bed's floor, x forward.
struct TruckShape {
  Vec3f paint{0.85F, 0.85F, 0.82F};  ///< sRGB.
  ShellShape bed;
  Grid load_grid;  ///< Of the heightfield in the bed, whose bare floor is z = 0.
  Box cab_m;
  Box chassis_m;
  double wheel_radius_m = 0;
  double wheel_width_m = 0;
};

struct TruckPose {
  Pose body = Pose::Identity();
  std::vector<Pose> wheels;  ///< Origin at the hub, y along the axle.
  Surface load;
};

}  // namespace berm
