#pragma once

#include "sim/frame/scene.h"
#include "sim/frame/surface.h"

namespace berm {

/// One cell of the ground, as a picture needs it.
struct GroundSample {
  float z_m = 0;
  float original_z_m = 0;
  float loose_m = 0;
  Finish finish;
};

/// Reads the ground of one frame: its worked tiles over the site's relief. It keeps references.
class GroundView {
 public:
  GroundView(const Site& site, const Surface& surface) : site_(site), surface_(surface) {}

  [[nodiscard]] const Site& site() const { return site_; }

  /// The cell may lie outside the site.
  [[nodiscard]] GroundSample sample(Cell cell) const;

  /// Of the nearest cell.
  [[nodiscard]] double height_at(const Vec2& point_m) const;
  /// Bilinear between the cells' centres.
  [[nodiscard]] double smooth_height_at(const Vec2& point_m) const;

 private:
  const Site& site_;
  const Surface& surface_;
};

/// A bed as a site of its own, which has no strata.
Site bed_site(const Site& site, const MountedBed& bed);

}  // namespace berm
