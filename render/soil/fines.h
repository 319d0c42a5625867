#pragma once

#include "render/core/quality.h"
#include "render/soil/surroundings.h"
#include "sim/frame/looks/mesh.h"

namespace berm {

/// A crumb or a puff of dust, as soil/fines.vert reads it.
struct Speck {
  Vec3f at_m = Vec3f::Zero();
  float radius_m = 0;

  Vec3f trail_m = Vec3f::Zero();  ///< Half of how far it moves while the shutter is open.
  float opacity = 1;

  float soil = 0;
  float dust = 0;  ///< 1 for dust, 0 for a crumb.
  float lot = 0;   ///< 0 to 1.
  float unused = 0;
};

/// Soil too fine to be a grain. It is for the eye alone and has no mass. Each speck is a function
/// of the frame, so a replay shows the same ones, at any speed and from any moment.
class Fines {
 public:
  Fines(const Scene& scene, Quality quality);

  /// Starts afresh, with the dust that hangs where soil has just landed.
  void begin(const Frame& frame);

  /// Crumbs and dust about a grain. `flying` is 0 at rest or in a crowd, and 1 falling alone.
  void shed(const Grain& grain, float flying, const Surroundings& surroundings);

  /// A thin stream over the lip of each raised tool, from the grains that lie against it.
  void trickle(const Frame& frame, const Surroundings& surroundings);

  [[nodiscard]] const Mesh<Speck>& specks() const { return specks_; }

 private:
  void hang_dust(const Surface& surface, const Grid& grid, const Pose& pose, double time_s);
  void trickle_from(const ToolShape& tool, const Pose& pose, const Frame& frame,
                    const Surroundings& surroundings);

  const Scene& scene_;
  Quality quality_;
  Mesh<Speck> specks_;
};

}  // namespace berm
