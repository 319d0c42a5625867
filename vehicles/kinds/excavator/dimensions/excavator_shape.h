#pragma once

#include <array>

#include <cstdint>
#include "sim/frame/machines.h"
#include "vehicles/hydraulics/cylinder_shape.h"
#include "vehicles/running_gear/undercarriage_shape.h"

// Every part has y to the machine's left, and a Vec2 on a part is (x, z) in that part's frame.

namespace berm {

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

Dimensions dimensions_of(ExcavatorShape shape);
/// Throws InputError if they cannot be drawn.
ExcavatorShape excavator_shape(const Dimensions& dimensions);

/// Indices into MachineShape::parts. A cylinder's barrel has its origin at its base pin, and its
/// rod at the rod's pin. Recordings keep this order.
namespace excavator_part {
enum : std::uint8_t {
  undercarriage,
  house,
  boom,
  stick,
  bucket,
  idler,
  link,
  boom_barrel,
  boom_rod,
  stick_barrel,
  stick_rod,
  bucket_barrel,
  bucket_rod
};
inline constexpr std::array names{
    "undercarriage", "house",    "boom",         "stick",     "bucket",        "idler",     "link",
    "boom_barrel",   "boom_rod", "stick_barrel", "stick_rod", "bucket_barrel", "bucket_rod"};
}  // namespace excavator_part

/// Indices into MachineShape::levers.
namespace excavator_lever {
enum : std::uint8_t { boom, stick, bucket, swing, left_track, right_track };
inline constexpr std::array names{"boom", "stick", "bucket", "swing", "left_track", "right_track"};
}  // namespace excavator_lever

}  // namespace berm
