#pragma once

#include <osg/StateSet>

#include "render/gl/shaders.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// What lighting/*.glsl need that holds for a whole run.
void define_lights(Shaders& shaders, const Scene& scene);

/// The uniforms that move with the machines: their work lights, and the sky that they hide.
void set_machine_lights(osg::StateSet& state, const Scene& scene, const Frame& frame,
                        const Vec3& eye_m);

}  // namespace berm
