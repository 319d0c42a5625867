#pragma once

#include "sim/core/events.h"

// What the picture and the sound of a broken service agree on.

namespace berm {

/// A service that has been struck, or a wire that has been torn down.
inline bool is_breach(const Event& event) {
  return event.kind == "service-strike" || event.kind == "wire-down";
}

/// Whether a breach lets out a fluid, and not a current.
inline bool is_leak(const Event& breach) {
  return breach.detail == "water" || breach.detail == "gas" || breach.detail == "sewer";
}

/// A fault arcs until its breaker trips, and again each time that a recloser tries the line.
inline bool is_arcing(double age_s) {
  return (age_s >= 0 && age_s < 1) || (age_s >= 3 && age_s < 3.5) || (age_s >= 8 && age_s < 8.5);
}

}  // namespace berm
