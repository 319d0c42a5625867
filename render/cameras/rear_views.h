#pragma once

#include <array>
#include <cstdint>

#include "render/cameras/camera.h"
#include "sim/frame/machines.h"

// How the operator sees behind: two mirrors and a monitor, in the house's frame.

namespace berm {

enum class RearView : std::uint8_t { left_mirror, right_mirror, rear_camera };
inline constexpr std::array rear_views{RearView::left_mirror, RearView::right_mirror,
                                       RearView::rear_camera};

/// A mirror is convex, so what it shows hardly depends on where the eye is.
Camera lens_of(RearView view, const HouseShape& house);
/// Width over height.
double aspect_of(RearView view);

/// A flat face that is turned to the operator.
struct Pane {
  Pose pose = Pose::Identity();  ///< Of its centre, with x away from the operator and z up.
  Vec2 size_m = Vec2::Zero();    ///< Width and height.

  /// `left` and `up` run from -1 to 1.
  [[nodiscard]] Vec3 point_m(double left, double up) const {
    return pose * Vec3(0, left * size_m.x() / 2, up * size_m.y() / 2);
  }
};

Pane mirror_pane(RearView mirror, const HouseShape& house);
Pane monitor_pane(const HouseShape& house);

/// A pane, and what it shows with left and right changed over.
struct Display {
  Pane pane;
  RearView view = RearView::rear_camera;
};

/// The mirrors, and the monitor's two parts. The boom often hides the right mirror, so the monitor
/// has that side too, from a camera on the mirror's arm.
std::array<Display, 4> displays_of(const HouseShape& house);

/// Where the eye is while the operator works.
Vec3 working_eye_m(const HouseShape& house);

}  // namespace berm
