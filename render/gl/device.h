#pragma once

#include <string>

#include "render/core/picture.h"

// The current OpenGL context.

namespace berm {

/// The name of the graphics card, or of the software that stands in for one.
std::string gl_device();

/// The lower left part of the framebuffer.
Picture read_picture(Size size);

/// Waits until all that was asked for has been drawn.
void finish_drawing();

}  // namespace berm
