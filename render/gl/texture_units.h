#pragma once

// Textures that stay bound through every pass. Lower units are for each pass's own.

namespace berm {

inline constexpr int shadow_unit = 6;
inline constexpr int soil_relief_unit = 7;
inline constexpr int mottle_unit = 8;
inline constexpr int shadow_depth_unit = 9;
inline constexpr int lamp_shadow_unit = 10;
inline constexpr int orthophoto_unit = 13;
inline constexpr int ground_cover_unit = 14;
inline constexpr int ground_map_unit = 15;

}  // namespace berm
