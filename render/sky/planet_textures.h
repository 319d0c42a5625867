#pragma once

#include <optional>
#include <osg/Texture2D>

#include "render/sky/weather.h"

namespace berm {

/// All that a planet's shader samples, whether generated, live or from the user's files.
struct PlanetTextures {
  PlanetTextures(const Planet& planet, const Shaders& shaders, Quality quality);

  /// The user's map is of the whole globe, in equal steps of latitude. Otherwise it is a tile.
  bool whole_globe = false;
  double aspect = 1;        ///< Width over height of `colour`.
  double patch_radius = 0;  ///< How far from the axis the polar patch reaches, in radii.
  std::optional<Weather> weather;
  // All but the first may be absent.
  osg::ref_ptr<osg::Texture2D> colour;
  osg::ref_ptr<osg::Texture2D> normal;
  osg::ref_ptr<osg::Texture2D> polar_colour;
  osg::ref_ptr<osg::Texture2D> polar_normal;
  osg::ref_ptr<osg::Texture2D> rings;  ///< Along u, outward: opacity in red, brightness in green.
};

}  // namespace berm
