#pragma once

#include "render/core/quality.h"
#include "render/soil/speck.h"
#include "sim/frame/posed.h"

namespace berm {

/// The plume of every running engine: a faint haze at idle, and faster and darker under load.
void add_exhaust(Mesh<Speck>& specks, const Scene& scene, const Frame& frame, Quality quality);

}  // namespace berm
