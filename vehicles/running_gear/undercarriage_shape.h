#pragma once

namespace berm {

/// Origin on the ground under the middle, x forward.
struct UndercarriageShape {
  double length_m = 0;
  double roller_base_m = 0;  ///< Idler to sprocket; the sprockets are at the rear.
  double gauge_m = 0;
  double shoe_m = 0;
  double track_height_m = 0;
  double clearance_m = 0;
  double top_z_m = 0;  ///< Where the rest of the machine is mounted.
};

}  // namespace berm
