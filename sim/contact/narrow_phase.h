#pragma once

#include <vector>

#include "sim/contact/convex.h"
#include "sim/contact/touch.h"

namespace berm {

/// Shapes that are nearer than this are in contact, which allows for what a step's forces may do.
inline constexpr double contact_margin_m = 0.015;

/// The point of the first shape that is nearest to the second, or deepest in it.
Touch closest_touch(const Convex& first, const Pose& first_pose, const Convex& second,
                    const Pose& second_pose);

/// The most that any point within a box of a part moves in a step, if the part keeps its speeds.
double travel_m(const Eigen::AlignedBox3d& bounds_m, const Motion& motion);

/// Adds the contact points of two shapes, as they push on the first. Shapes that are apart have
/// those that their speeds will bring them to within a step, if any.
void touch_shapes(const Convex& first, const Motion& first_motion, const Convex& second,
                  const Motion& second_motion, std::vector<Touch>& touches);

}  // namespace berm
