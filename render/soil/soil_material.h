#pragma once

#include <osg/StateSet>

#include "render/gl/shaders.h"
#include "sim/frame/scene.h"

namespace berm {

/// The constants of the shaders that draw soil.
void define_soils(Shaders& shaders, const Site& site);

/// Gives soil/material.glsl its textures and the colours of the site's soils. The same material
/// draws bank, spoil, grains and the dirt on the machines.
void set_soil_material(osg::StateSet& state, const Site& site, Quality quality);

/// A soil's look, as the material's shaders take it.
osg::Vec4f soil_colour(const SoilLook& look);
osg::Vec4f stone_colour(const SoilLook& look);

/// The soil that lies on top of the site.
const Soil& top_soil(const Site& site);

}  // namespace berm
