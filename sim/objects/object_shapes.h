#pragma once

#include <cstdint>

#include "sim/bodies/bodies.h"
#include "sim/ground/world_spec.h"
#include "sim/tools/skin.h"

namespace berm {

struct ObjectSpec {
  ObjectShape shape;
  Inertia inertia;
  Pose pose = Pose::Identity();
  double thickness_m = 0;         ///< Its diameter.
  double length_m = 0;            ///< Of a pipe, along its x axis.
  double plastic_moment_n_m = 0;  ///< At which a pipe bends or breaks.
};

/// An irregular stone, different for each `luck`.
ObjectSpec shape_boulder(const Boulder& boulder, std::uint64_t luck);
ObjectSpec shape_pipe(const Pipe& pipe);

/// The point of a lobe's axis nearest to a point.
inline Vec3 core_near(const Lobe& lobe, const Vec3& point_m) {
  const Vec3 axis_m = lobe.to_m - lobe.from_m;
  if (axis_m.isZero()) return lobe.from_m;
  return lobe.from_m +
         axis_m * std::clamp(axis_m.dot(point_m - lobe.from_m) / axis_m.squaredNorm(), 0.0, 1.0);
}

bool contains(const ObjectShape& shape, const Vec3& point_m);

/// Balls that together stand for the shape.
std::vector<Lobe> beads_of(const ObjectShape& shape);

/// The nearest place beside the shape, at the same height, where a ball is clear of it.
Vec3 beside(const ObjectShape& shape, const Pose& pose, Vec3 centre_m, double radius_m);

/// A part for each lobe, or for each of a few lengths of a long one.
Skin skin_of(const ObjectShape& shape, double cell_m);

}  // namespace berm
