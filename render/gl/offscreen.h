#pragma once

#include "render/core/picture.h"

namespace berm {

/// An OpenGL context that needs no display, with a framebuffer of one size. It is current on the
/// thread that made it for as long as it lives, so whatever draws in it must be destroyed first.
class OffscreenContext {
 public:
  /// As in the window, a Renderer needs no depth here, and a software one is quicker without.
  explicit OffscreenContext(Size size, int depth_bits = 0);
  OffscreenContext(const OffscreenContext&) = delete;
  OffscreenContext& operator=(const OffscreenContext&) = delete;
  ~OffscreenContext();

 private:
  void* display_ = nullptr;
  void* surface_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace berm
