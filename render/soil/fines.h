#pragma once

#include "render/core/quality.h"
#include "render/soil/speck.h"
#include "render/soil/surroundings.h"

namespace berm {

/// Soil too fine to be a grain. It is for the eye alone and has no mass. Each speck is a function
/// of the frame, so a replay shows the same ones, at any speed and from any moment.
class Fines {
 public:
  Fines(const Scene& scene, Quality quality);

  /// Starts afresh, with exhaust, trickles from failing faces, and dust over ground just stirred.
  void begin(const Frame& frame);

  /// Crumbs and dust about a grain. `flying` is 0 at rest or in a crowd, and 1 falling alone.
  void shed(const Grain& grain, float flying, const Footing& footing,
            const Surroundings& surroundings);

  /// A falling grain of sand is a streak, and with its neighbours a sheet. `share` is from 0 to 1.
  void pour(const Grain& grain, float share);

  /// A thin stream over the lip of each raised tool, from the grains that lie against it.
  void trickle(const Frame& frame, const Surroundings& surroundings);

  [[nodiscard]] const Mesh<Speck>& specks() const { return specks_; }

 private:
  void raise_dust(const Grain& grain, float flying, const Footing& footing);
  void hang_dust(const Surface& surface, const Grid& grid, const Pose& pose, double time_s);
  void trickle_from(const ToolShape& tool, const Pose& pose, const Frame& frame,
                    const Surroundings& surroundings);

  const Scene& scene_;
  Quality quality_;
  Mesh<Speck> specks_;
};

}  // namespace berm
