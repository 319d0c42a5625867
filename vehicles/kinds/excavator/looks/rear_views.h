#pragma once

#include <array>
#include <cstdint>

#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

// How the operator sees behind: two mirrors and a monitor, in the house's frame.

namespace berm {

enum class RearView : std::uint8_t { left_mirror, right_mirror, rear_camera };
inline constexpr std::array rear_views{RearView::left_mirror, RearView::right_mirror,
                                       RearView::rear_camera};

/// A mirror is convex, so what it shows hardly depends on where the eye is.
RearLens lens_of(RearView view, const HouseShape& house);
/// Width over height.
double aspect_of(RearView view);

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

/// With a lens for each of rear_views.
SeatShape seat_in(const HouseShape& house);

}  // namespace berm
