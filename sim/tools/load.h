#pragma once

#include "sim/core/geometry.h"
#include "sim/core/units.h"

namespace berm {

/// Some mass, and where it is.
struct Load {
  Grams mass = 0;
  Vec3 moment_g_m = Vec3::Zero();

  void add(Grams more, const Vec3& at_m) {
    mass += more;
    moment_g_m += static_cast<double>(more) * at_m;
  }
  [[nodiscard]] Vec3 centre_m() const {
    return mass > 0 ? Vec3(moment_g_m / static_cast<double>(mass)) : Vec3::Zero();
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(mass, moment_g_m);
  }
};

}  // namespace berm
