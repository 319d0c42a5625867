#pragma once

#include "render/core/ground_view.h"
#include "render/solids/workshop.h"
#include "sim/frame/frame.h"

namespace berm {

/// What comes out of a service that has been struck, and the flash of a wire that is torn. It
/// follows from a frame's events and time alone. It keeps a reference to the scene.
class Breaches {
 public:
  Breaches(const Scene& scene, Workshop& workshop);

  void update(const Frame& frame);

 private:
  const Scene& scene_;
  Workshop& workshop_;
  Part part_;
};

}  // namespace berm
