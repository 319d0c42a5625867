#pragma once

#include <osg/StateSet>

#include "render/gl/shaders.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

// The sky that machines hide from the ground, for lighting/overhead.glsl.

namespace berm {

void define_overheads(Shaders& shaders, const Scene& scene);
void set_overheads(osg::StateSet& state, const Scene& scene, const Frame& frame, const Vec3& eye_m);

}  // namespace berm
