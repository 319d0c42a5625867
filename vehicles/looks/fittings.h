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

/// The name BERM, one unit high and centred on the origin, to be read from -y.
void add_name(Model& model);

}  // namespace berm
