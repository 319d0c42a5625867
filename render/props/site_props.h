#pragma once

#include "render/solids/workshop.h"
#include "render/terrain/ground_view.h"
#include "sim/frame/frame.h"

namespace berm {

/// A scene's props. They stand on the ground as it is now, and paint goes with the soil it was on.
/// A cone or a stake that has been hit lies on its side. It keeps a reference to the scene.
class SiteProps {
 public:
  SiteProps(const Scene& scene, Workshop& workshop);

  void update(const Frame& frame);

 private:
  struct Standing {
    Part part;
    Vec2 at_m;
    double heading_rad = 0;
    double half_length_m = 0;  ///< It tilts to the ground at its two ends.
    bool topples = false;
  };

  void stand(Workshop& workshop, const Prop& prop);
  void run(Workshop& workshop, const Prop& prop);
  void string_line(Workshop& workshop, const Prop& prop);
  [[nodiscard]] SolidMesh paint_marks(const GroundView& ground) const;

  const Scene& scene_;
  std::vector<Standing> standing_;
  Part paint_;
  std::optional<Surface> placed_on_;
  std::vector<Vec2> hits_m_;
};

}  // namespace berm
