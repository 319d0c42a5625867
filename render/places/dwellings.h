#pragma once

#include "render/places/draws.h"
#include "render/places/scenery_model.h"

// Each stands at the model's origin, which is the middle of its front wall, and faces -y.

namespace berm {

inline constexpr double dwellings_width_m = 13;
/// Of the two front doors, from the middle.
inline constexpr double front_door_m = 5.3;

/// A semi-detached pair. One that is only seen from afar has no bays, porches or gutters.
void add_dwellings(SceneryModel& model, Draws draws, bool is_near);
void add_barn(SceneryModel& model);

}  // namespace berm
