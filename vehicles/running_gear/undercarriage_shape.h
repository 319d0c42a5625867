#pragma once

namespace berm {

/// Origin on the ground under the swing axis, x forward.
struct UndercarriageShape {
  double length_m = 0;
  double roller_base_m = 0;  ///< Idler to sprocket; the sprockets are at the rear.
  double gauge_m = 0;
  double shoe_m = 0;
  double track_height_m = 0;
  double clearance_m = 0;
  double swing_bearing_z_m = 0;
};

}  // namespace berm
