#pragma once

#include "sim/frame/looks/model.h"

// What operators see of their own arms.

namespace berm {

/// A gloved left hand, closed round a grip that stands on the origin along z. The fingers point
/// round the front, which is +x.
void add_gripping_hand(Model& model, double grip_radius_m);
inline const Vec3 gripping_wrist_m{-0.085, 0.022, 0.045};

/// From a wrist at the origin, along x to the elbow.
void add_sleeve(Model& model);

}  // namespace berm
