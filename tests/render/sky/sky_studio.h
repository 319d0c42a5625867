#pragma once

#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/gl/stage.h"
#include "render/sky/sky_pass.h"
#include "scenarios/files/folders.h"

namespace berm {

/// Takes pictures of a sky with nothing in front of it.
class SkyStudio {
 public:
  SkyStudio(const Sky& sky, Size size, Quality quality = Quality::medium)
      : size_(size), context_(size), pass_(sky, Shaders(data_folder() / "shaders", quality), quality) {
    stage_.camera().setClearMask(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    stage_.camera().addChild(pass_.node());
  }

  Picture take(const Camera& camera, double time_s = 0) {
    pass_.update(camera, size_, time_s);
    stage_.draw(size_);
    return read_picture(size_);
  }

  [[nodiscard]] const SkyPass& pass() const { return pass_; }

 private:
  Size size_;
  OffscreenContext context_;
  Stage stage_;
  SkyPass pass_;
};

}  // namespace berm
