#pragma once

#include "app/desktop/runs/moment.h"
#include "app/desktop/screens/overlay.h"

namespace berm {

/// As graders colour it: red is still to cut, green is on grade, blue is too low.
inline Ink grade_ink(double above_design_m, double tolerance_m) {
  if (std::abs(above_design_m) <= tolerance_m) return Ink::good;
  return above_design_m > 0 ? Ink::danger : Ink::fill;
}

/// The ground, the design, and the linkage and tool of the seat's machine, seen from its side.
void draw_side_section(Overlay& overlay, const Rect& rect, const Moment& moment);

}  // namespace berm
