#pragma once

#include "render/gl/batch.h"
#include "render/gl/layers.h"
#include "render/gl/shaders.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// Draws tension cracks on the ground behind faces that are near to failing.
class Cracks {
 public:
  Cracks(const Shaders& shaders, const Layers& layers);

  void update(const Site& site, const Frame& frame);

 private:
  Batch batch_;
};

}  // namespace berm
