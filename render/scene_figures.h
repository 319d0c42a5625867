#pragma once

#include "render/core/aids.h"
#include "render/props/site_props.h"
#include "render/solids/machine_figure.h"

namespace berm {

/// Every made or rigid thing of a scene: machines, blades, boulders, pipes, people and props. It
/// keeps a reference to the scene.
class SceneFigures {
 public:
  SceneFigures(const Scene& scene, Workshop& workshop);

  void update(const Frame& frame, const Vec3& eye_m, const Aids& aids);

 private:
  std::vector<MachineFigure> machines_;
  std::vector<Part> blades_;
  std::vector<Part> objects_;
  SiteProps props_;
};

}  // namespace berm
