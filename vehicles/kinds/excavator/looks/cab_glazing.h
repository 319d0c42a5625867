#pragma once

#include "sim/frame/looks/model.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

// The cab's glass and what goes with it, in the house's frame.

namespace berm {

/// The front pillar, from the floor round into the roof, which runs on to the rear.
Outline cab_front_line(const Box& cab, int steps);
/// The top of the panels below the side windows. It falls toward the front, for a view of the
/// tracks.
Outline cab_sill_line(const Box& cab);

/// As it is seen from outside.
void add_cab_glass(Model& model, const HouseShape& house);
/// From inside, only the dust round the edge of each pane shows.
SolidMesh cab_glass_film(const HouseShape& house);
/// Seals, the wiper, the door's sliding window and the guard over the roof's.
void add_glazing_fittings(Model& model, const HouseShape& house);

}  // namespace berm
