#pragma once

#include "sim/frame/machines.h"
#include "vehicles/running_gear/undercarriage_shape.h"

// Where soil reaches the parts that kinds have in common.

namespace berm {

Exposure inside_of(const MountedTool& tool);
Exposure outside_of(const MountedTool& tool);
Exposure inside_of(const MountedBed& bed);
/// Of a beam that lies along x, from its far end.
Exposure beam_exposure(std::size_t part, double length_m, const Vec2& section_m);
Exposure track_exposure(std::size_t part, const UndercarriageShape& tracks);
/// Its part has its origin at the hub.
Exposure wheel_exposure(std::size_t part, double radius_m);

}  // namespace berm
