#pragma once

#include "render/core/quality.h"
#include "sim/core/soil.h"
#include "sim/frame/looks/mesh.h"

namespace berm {

/// One instance of the rock mesh, as soil/rock.vert reads it.
struct Rock {
  static constexpr float clod = 0;
  static constexpr float stone = 1;
  static constexpr float slab = 2;

  Vec3f at_m = Vec3f::Zero();
  float radius_m = 0;  ///< Nothing of it lies farther from its centre.

  float seed = 0;  ///< Decides its shape, attitude and tint.
  float soil = 0;
  float kind = clod;
  float openness = 1;

  /// Of a slab, whose broad faces look along z and have slid along x: a quaternion.
  Eigen::Vector4f attitude = Eigen::Vector4f::UnitW();
};

/// A ball of unit radius, made by splitting each face of an icosahedron in four, `splits` times.
Mesh<BareVertex> ball_mesh(int splits);

/// The ball that the shader breaks into each rock's own shape.
inline Mesh<BareVertex> rock_mesh(Quality quality) {
  return ball_mesh(by_quality(quality, 0, 1, 1));
}

/// A number that a float holds exactly.
inline float rock_seed(std::uint64_t key) { return static_cast<float>(key & 0xFFFFFFU); }

/// 0 for a soil that runs like sand, and 1 for one that comes out in lumps or is all stones.
float lumpiness(const SoilLook& look);

/// Of the rock that stands for a grain. Few are large.
float rock_radius_m(std::uint64_t key, float grain_radius_m);
/// The same for a stone. They run from pebbles to cobbles.
float stone_radius_m(std::uint64_t key, float grain_radius_m);

}  // namespace berm
