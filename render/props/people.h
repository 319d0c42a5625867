#pragma once

#include <span>

#include "render/props/body_language.h"
#include "render/solids/workshop.h"
#include "sim/frame/scene.h"

namespace berm {

/// Everyone on foot. It keeps references to the scene and the workshop.
class PeopleFigures {
 public:
  PeopleFigures(const Scene& scene, Workshop& workshop);

  /// `standing` are those of the scene's props. The frame has those who walk.
  void update(const Frame& frame, std::span<const Pose> standing, const Vec3& eye_m);

 private:
  struct Person {
    Part part;
    bool is_at_rest = false;
  };

  [[nodiscard]] SolidMesh mesh_of(const BodyPosture& posture) const;
  [[nodiscard]] Situation situation_of(const Frame& frame, const Pose& pose) const;

  const Scene& scene_;
  Workshop& workshop_;
  std::vector<SolidMesh> segments_;  ///< By Segment.
  std::vector<Person> people_;
};

}  // namespace berm
