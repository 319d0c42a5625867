#pragma once

#include "sim/frame/looks/model.h"
#include "sim/frame/shapes.h"

// Small things that more than one part carries.

namespace berm {

/// A point of a cab's side view, in shares of its length from the rear and of its height.
inline Vec2 on_side(const Box& cab, double forward, double up) {
  return {cab.min().x() + forward * cab.sizes().x(), cab.min().z() + up * cab.sizes().z()};
}

/// A pin through a joint, with a collar at each end.
void add_joint_pin(Model& model, const Vec2& at_m, double half_length_m, double radius_m);

/// A lamp at the origin that shines along x.
void add_lamp(Model& model, double width_m);

/// Slats over a dark opening in a panel that faces +y. The corners are in the side view.
void add_louvres(Model& model, const Vec2& low_m, const Vec2& high_m, double y_m,
                 const Paint& slats);

/// The bead of a weld along a path. At high quality it has its ripples.
void add_weld(Model& model, const std::vector<Vec3>& path_m, double radius_m);
/// The same along a line of the side view.
void add_weld(Model& model, const Outline& line_m, double y_m, double radius_m);

/// A plate welded all round on to a face that looks to +y.
void add_doubler(Model& model, Outline outline_m, double y_m, double thickness_m);

/// A hexagon head that stands on a point.
void add_bolt(Model& model, const Vec3& at_m, const Vec3& axis, double radius_m);

}  // namespace berm
