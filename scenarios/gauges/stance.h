#pragma once

#include "vehicles/excavator/excavator.h"

namespace berm {

/// Deeper than this below the surveyed ground is an excavation, with an edge to keep back from.
inline constexpr double excavation_m = 0.5;

/// Of its lowest point.
double bucket_height_m(const Excavator& machine, const Ground& ground);

/// Left and right.
Vec2 track_speeds_m_s(const Excavator& machine);

/// How the machine stands to the ground: its bucket's height, its tracks' lift and their distance
/// from an excavation. Both must outlive the channels.
void add_stance_channels(const Excavator& machine, const Ground& ground, Channels& channels);

}  // namespace berm
