#pragma once

#include "sim/core/random.h"
#include "sim/core/soil.h"
#include "sim/frame/looks/mesh.h"

namespace berm {

/// Something small or thin in the air, as soil/fines.vert reads it.
struct Speck {
  static constexpr float crumb = 0;
  static constexpr float dust = 1;
  static constexpr float sheet = 2;  ///< A streak of running sand.
  static constexpr float smoke = 3;
  static constexpr float half_shutter_s = 0.005F;

  Vec3f at_m = Vec3f::Zero();
  float radius_m = 0;

  Vec3f trail_m = Vec3f::Zero();  ///< Half of how far it is drawn out along its motion.
  float opacity = 1;

  float soil = 0;
  float kind = crumb;
  float lot = 0;   ///< 0 to 1.
  float soot = 0;  ///< Of smoke: 0 is grey, and 1 black.
};

/// Dust and smoke drift so.
inline const Vec3 breeze_m_s(0.25, 0.3, 0.22);

/// From 0 to 1. Water binds the fines.
inline float dustiness(const SoilLook& look) { return look.dust * (1 - look.wetness); }

/// Within a cube from -1 to 1.
inline Vec3f random_offset(std::uint64_t key, std::uint64_t draw) {
  return Vec3(random_signed(key, 3 * draw), random_signed(key, 3 * draw + 1),
              random_signed(key, 3 * draw + 2))
      .cast<float>();
}

inline float random_share(std::uint64_t key, std::uint64_t draw) {
  return static_cast<float>(random_unit(~key, draw));
}

}  // namespace berm
