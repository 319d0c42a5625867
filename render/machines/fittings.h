#pragma once

#include "render/solids/model.h"

// Small things that more than one part carries.

namespace berm {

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
