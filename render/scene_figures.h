#pragma once

#include "render/aids.h"
#include "render/machines/excavator_figure.h"
#include "render/props/site_props.h"

namespace berm {

/// Every made or rigid thing of a scene: machines, blades, boulders, pipes, people and props. It
/// keeps a reference to the scene.
class SceneFigures {
 public:
  SceneFigures(const Scene& scene, Workshop& workshop);

  void update(const Frame& frame, const Vec3& eye_m, const Aids& aids);

 private:
  struct Wheel {
    Part turning;
    Part mounting;
  };

  void place_truck(const std::optional<TruckPose>& truck);
  void place_workers(const std::vector<Pose>& workers);

  const Scene& scene_;
  Workshop& workshop_;
  std::optional<ExcavatorFigure> excavator_;
  std::vector<Part> truck_;
  std::vector<Wheel> wheels_;
  std::vector<Part> blades_;
  std::vector<Part> objects_;
  std::vector<Part> workers_;
  SiteProps props_;
};

}  // namespace berm
