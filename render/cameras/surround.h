#pragma once

#include <vector>

#include "render/cameras/camera.h"
#include "render/core/picture.h"

namespace berm {

/// The screens that a picture is shown on: one, or three alike, side by side. Those at the sides
/// are turned in, and the viewer sits at the same distance from all three.
struct Surround {
  static constexpr double least_angle_deg = 30;
  static constexpr double most_angle_deg = 90;

  int screens = 1;
  /// How far each side screen is turned. It is also the angle that each screen spans.
  double angle_deg = 60;

  /// With the lens for the middle screen. One very wide screen is held to 120 degrees across,
  /// beyond which its ends would be stretched out of shape.
  [[nodiscard]] Camera fitted(Camera camera, Size picture) const;

  friend bool operator==(const Surround&, const Surround&) = default;
};

/// Of each of so many screens.
Size screen_size(Size picture, int screens);

/// From left to right. Each view begins where the last one ends.
std::vector<Camera> screen_cameras(const Camera& middle, Size screen, int screens);

}  // namespace berm
