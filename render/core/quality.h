#pragma once

#include <array>
#include <string_view>
#include "sim/frame/looks/level_of_detail.h"

namespace berm {

inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

/// How many pixels the scene is drawn at for a screen of so many: fewer at low, and more at high.
double usual_pixels(Quality quality, double screen_pixels);

/// Whether the scene's target holds floats. A software renderer at low has no time for them.
inline bool has_float_target(Quality quality) { return quality != Quality::low; }

// By the name that OpenGL gives a device: see gl_device.
bool is_software(std::string_view device);
Quality quality_for_device(std::string_view device);

}  // namespace berm
