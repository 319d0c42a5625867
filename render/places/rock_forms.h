#pragma once

#include "render/places/draws.h"
#include "render/places/scenery_model.h"

// Weathered rock, in the model's cladding and at its origin.

namespace berm {

void add_outcrop(SceneryModel& model, Draws& draws, double radius_m);
/// A leaning pillar, worn thin under a hard cap.
void add_hoodoo(SceneryModel& model, Draws& draws, double height_m);
/// It spans along y.
void add_arch(SceneryModel& model, Draws& draws, double span_m);

}  // namespace berm
