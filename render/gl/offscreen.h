#pragma once

#include "render/core/picture.h"

namespace berm {

/// An OpenGL context that needs no display, with a framebuffer of one size. It is current on the
/// thread that made it for as long as it lives, so whatever draws in it must be destroyed first.
class OffscreenContext {
 public:
  explicit OffscreenContext(Size size);
  OffscreenContext(const OffscreenContext&) = delete;
  OffscreenContext& operator=(const OffscreenContext&) = delete;
  ~OffscreenContext();

 private:
  void* display_ = nullptr;
  void* surface_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace berm
