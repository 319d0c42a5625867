#pragma once

#include <array>
#include <string_view>
#include "sim/frame/looks/level_of_detail.h"

namespace berm {

inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

/// The quality that suits a device, by the name that OpenGL gives it (see gl_device).
Quality quality_for_device(std::string_view device);

}  // namespace berm
