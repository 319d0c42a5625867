#pragma once

#include "sim/ground/ground.h"

namespace berm {

/// A tyre on soil. It sinks until its patch is long enough to bear its load, or to its axle.
class Tyre {
 public:
  struct Hold {
    double grip_n = 0;    ///< The most that it can pull or brake with.
    bool bogged = false;  ///< Its axle is on the ground, and drags.
  };

  Tyre(double radius_m, double width_m) : radius_m_(radius_m), width_m_(width_m) {}

  /// Leaves the rut round the bottom of the tread, which drops by no more than `most_drop_m`.
  Hold bear_on(Ground& ground, const Vec3& tread_m, double heading_rad, double load_n,
               double most_drop_m) const;

 private:
  [[nodiscard]] double patch_length_m(double load_n, double sinkage_m) const;
  [[nodiscard]] double sinkage_m(const Ground& ground, Cell cell, double load_n) const;

  double radius_m_;
  double width_m_;
};

}  // namespace berm
