#pragma once

#include "vehicles/model/machine.h"

namespace berm {

/// Deeper than this below the surveyed ground is an excavation, with an edge to keep back from.
inline constexpr double excavation_m = 0.5;

/// Of its lowest point.
double bucket_height_m(const Machine& machine, const Ground& ground);

/// Of the travel motors, whichever way each runs.
struct TravelSpeeds {
  double mean_m_s = 0;
  double fastest_m_s = 0;
};
TravelSpeeds travel_speeds(const Machine& machine);

/// How the machine stands to the ground: its bucket's height, its tracks' lift and their distance
/// from an excavation. Both must outlive the channels.
void add_stance_channels(const Machine& machine, const Ground& ground, Channels& channels);

}  // namespace berm
