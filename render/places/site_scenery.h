#pragma once

#include "render/gl/layers.h"
#include "render/gl/shaders.h"
#include "sim/frame/scene.h"

namespace berm {

/// Hangs the buildings, rocks and plants that stand round a site in the layers. None of it changes
/// during a run, and none is in the simulation.
void add_scenery(const Scene& scene, const Shaders& shaders, Quality quality, const Layers& layers);

/// Lights the windows and lamps as it grows dark. `darkness` is 0 by day and 1 at night.
void set_scenery_lights(osg::StateSet& state, double darkness);

}  // namespace berm
