#pragma once

#include <cstdint>

namespace berm {

/// The passes of a picture, first to last.
enum PassOrder : std::uint8_t {
  shadow_order,
  mirror_order,
  scene_order,
  occlusion_order,
  splat_order,
  blur_across_order,
  blur_up_order,
  overlay_order,
  glare_order,
  finish_order,
};

}  // namespace berm
