#pragma once

#include "render/core/quality.h"
#include "render/soil/speck.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// How near a face looks to going: 0 at a factor of safety of 1.2 or more, and 1 as it fails.
double distress(const Crack& crack);

/// Crumbs that run down each face in distress, in spurts that come oftener as it gets worse.
void add_face_trickles(Mesh<Speck>& specks, const Scene& scene, const Frame& frame,
                       Quality quality);

}  // namespace berm
