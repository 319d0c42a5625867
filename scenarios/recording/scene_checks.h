#pragma once

#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

// What a recording says of its setting goes unread by the scenario's readers, so these check all
// that is used as a size or an index. Each throws the InputError of a damaged recording.

namespace berm {

void require_intact(const Relief& relief);
void require_intact(const Orthophoto& picture);
void require_intact(const Scene& scene);
void require_fitting(const Frame& frame, const Scene& scene);

}  // namespace berm
