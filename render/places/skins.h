#pragma once

#include "render/places/painter.h"

// The textures of scenery, in sRGB.

namespace berm {

/// Of what is built, or is rock. Alpha is 1 on glass, which is glossy by day and lit at night.
enum class Skin : std::uint8_t {
  stucco,
  brick,
  roof_tiles,
  boards,
  window,
  door,
  leaves,
  hull,
  portholes,
  glazing,
  chequers,
  pad,
  solar_cells,
  rock,
  lamp,
};

/// Pictures of whole plants, seen from the side. Alpha is 0 round them, where the colour is black.
enum class Plant : std::uint8_t {
  oak,
  ash,
  poplar,
  spruce,
  bush,
  hedge,  ///< It repeats along its length.
  long_grass,
  parasol,
  lantern_stalks,
  fronds,
};

Painter paint_skin(Skin skin, int side_px);
Painter paint_plant(Plant plant, int side_px);

}  // namespace berm
