#pragma once

#include <string>
#include <vector>

#include "sim/core/geometry.h"

namespace berm {

using Box = Eigen::AlignedBox3d;

/// A point of a part's x-z plane, as a point of the part.
inline Vec3 in_plane(const Vec2& point_m, double y_m = 0) {
  return {point_m.x(), y_m, point_m.y()};
}

/// Steel plate bent to a profile in the part's x-z plane and run across its y axis: a bucket, a
/// blade or a bed. Soil lies on the left of the profile's direction (x right, z up).
struct ShellShape {
  std::vector<Vec2> profile_m;  ///< Mid-plane of the plate. A tool's starts at its cutting edge.
  double width_m = 1;           ///< Centred on y = 0.
  double plate_m = 0.02;
  bool side_plates = true;  ///< They fill the polygon that the profile closes.
};

/// A shell whose first point cuts. The teeth are the outer `tooth_length_m` of its first segment.
struct ToolShape {
  ShellShape shell;
  int teeth = 0;
  double tooth_length_m = 0;
  double tooth_width_m = 0;
  double tip_thickness_m = 0;  ///< Bluntness of the teeth and the lip; 0 is a knife edge.
  double heaped_m3 = 0;        ///< Rated capacity; 0 for a blade.
};

/// A ball, or with two different ends a rod with round ends.
struct Lobe {
  Vec3 from_m = Vec3::Zero();
  Vec3 to_m = Vec3::Zero();
  double radius_m = 0;
};

/// A rigid thing in or on the ground: the union of its lobes, about its centre of mass.
struct ObjectShape {
  std::string kind;  ///< "boulder" or "pipe".
  std::vector<Lobe> lobes;
};

}  // namespace berm
