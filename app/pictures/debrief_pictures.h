#pragma once

#include "training/reports/debrief.h"

namespace berm {

/// For one debrief. It draws offscreen with a context of its own, so use it, and let it go, on a
/// thread that has no other. With no OpenGL it says so on stderr and gives no pictures.
PictureSource debrief_pictures();

}  // namespace berm
