#pragma once

#include <osg/StateSet>

#include "render/sky/sky_light.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// How many work lights are on. Shaders know it as LAMPS.
int lit_lamps(const Scene& scene, const SkyLight& sky);

/// The uniforms of lighting/light.glsl and lighting/haze.glsl that hold for a whole run.
void set_sky_lights(osg::StateSet& state, const Scene& scene, const SkyLight& sky);

/// Those that move with the machines: their work lights, and the sky that they hide.
void set_machine_lights(osg::StateSet& state, const Scene& scene, const Frame& frame);

}  // namespace berm
