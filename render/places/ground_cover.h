#pragma once

#include <osg/StateSet>

#include "render/gl/shaders.h"
#include "sim/frame/scene.h"

// What places/cover.glsl needs to lay turf, a pavement or an orthophoto on the ground.

namespace berm {

void define_ground_cover(Shaders& shaders, const Site& site);
void set_ground_cover(osg::StateSet& state, const Site& site, Quality quality);

}  // namespace berm
