#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/core/soil.h"

// The procedural textures of soil. All are square, and tile.

namespace berm {

inline constexpr int soil_texture_side = 512;
using Texels = std::vector<std::array<std::uint8_t, 4>>;

/// Each soil has one texture for each state, at each of two scales that do not repeat together.
enum class SoilState : std::uint8_t { bank, loose };
enum class SoilScale : std::uint8_t { coarse, fine };

/// Red and green are the slope along u and v, blue is the tone, and alpha is 1 on stones.
Texels soil_texture(const SoilLook& look, SoilState state, SoilScale scale);

/// Noise for whatever must not look even. Red and green are smooth; blue and alpha are rough.
Texels mottle_texture();

/// Makes the noise that they all share, which is otherwise made when it is first needed.
void prepare_soil_textures();

}  // namespace berm
