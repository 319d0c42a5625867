#pragma once

#include <osg/StateSet>

#include "sim/frame/machines.h"

namespace berm {

/// The uniforms of solids/coat.glsl, for one part of a machine.
void set_coats(osg::StateSet& state, const MachineShape& shape, const MachinePose& pose,
               std::size_t part);

}  // namespace berm
