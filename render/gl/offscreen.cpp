#include "render/gl/offscreen.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <stdexcept>
#include <string>

namespace berm {
namespace {

void require(bool done, const std::string& step) {
  if (done) return;
  throw std::runtime_error("no OpenGL for pictures: could not " + step + " (EGL error " +
                           std::to_string(eglGetError()) + "). Is libegl-mesa0 installed?");
}

}  // namespace

OffscreenContext::OffscreenContext(Size size, int depth_bits)
    : display_(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
  require(eglInitialize(display_, nullptr, nullptr) == EGL_TRUE, "start EGL");
  require(eglBindAPI(EGL_OPENGL_API) == EGL_TRUE, "choose OpenGL");

  // EGL offers the deepest colour first. Asking for alpha too keeps it to a window's 8 bits,
  // not 10.
  // clang-format off
  const std::array wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                          EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_ALPHA_SIZE, 8,
                          EGL_DEPTH_SIZE, depth_bits, EGL_NONE};
  // clang-format on
  EGLConfig config = nullptr;
  EGLint found = 0;
  eglChooseConfig(display_, wanted.data(), &config, 1, &found);
  require(found == 1, "find a pixel format");

  const std::array extent{EGL_WIDTH, size.width, EGL_HEIGHT, size.height, EGL_NONE};
  surface_ = eglCreatePbufferSurface(display_, config, extent.data());
  require(surface_ != EGL_NO_SURFACE, "make a framebuffer of that size");
  context_ = eglCreateContext(display_, config, EGL_NO_CONTEXT, nullptr);
  require(eglMakeCurrent(display_, surface_, surface_, context_) == EGL_TRUE, "make a context");
}

OffscreenContext::~OffscreenContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
  eglDestroySurface(display_, surface_);
}

}  // namespace berm
