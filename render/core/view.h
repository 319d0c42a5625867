#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace berm {

/// The finished picture, or for inspection one of the buffers that loose soil is drawn from.
enum class View : std::uint8_t { final, soil_mask, soil_depth, soil_normal, soil_uv };
inline constexpr std::array<std::string_view, 5> view_names{"final", "soil-mask", "soil-depth",
                                                            "soil-normal", "soil-uv"};

}  // namespace berm
