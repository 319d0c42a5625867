#pragma once

#include "sim/core/units.h"
#include "sim/frame/daylight.h"

namespace berm {

inline constexpr double light_change_s = 6;

/// The daylight at a step. After an event has changed it, the sun travels to its new place and the
/// haze thickens or clears in light_change_s. An event at step 0 holds from the start.
Daylight daylight_at(const Sky& sky, const EventLog& events, Step step);

}  // namespace berm
