#include "render/gl/device.h"

#include <GL/gl.h>

namespace berm {

std::string gl_device() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

Picture read_picture(Size size) {
  std::vector<Rgb> upward(size.pixels());
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, upward.data());
  return from_bottom_up(size, upward);
}

void finish_drawing() { glFinish(); }

}  // namespace berm
