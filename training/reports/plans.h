#pragma once

#include <string>

#include "sim/frame/frame.h"
#include "training/reports/as_dug.h"

// The ground, drawn as SVG.

namespace berm {

/// Cut and fill, with the lines of the sections.
std::string draw_map(const AsDug& dug);

/// The machines from above at one moment, on the ground as it then was.
std::string draw_plan(const Scene& scene, const Frame& frame, const AsDug& dug);

/// As "#96d696".
std::string css_colour(const MapShade& shade);

}  // namespace berm
