#pragma once

#include "render/cameras/camera.h"
#include "render/core/picture.h"
#include "sim/core/units.h"

namespace berm {

/// The sky is drawn down to here. Below it there is always ground.
inline constexpr double lowest_sky_deg = -10;

/// A round part of the sky.
struct Cone {
  Vec3 axis = Vec3::UnitZ();
  double radius_rad = 0;

  [[nodiscard]] bool overlaps(const Cone& other) const {
    return axis.dot(other.axis) > std::cos(std::min(pi, radius_rad + other.radius_rad));
  }

  [[nodiscard]] bool in_view(const Camera& camera, Size size) const {
    const Vec3 seen = camera.pose.linear().transpose() * axis;
    const double up = std::tan(radians(camera.fov_deg) / 2);
    const auto within = [&](double aside, double slope) {
      return (std::abs(aside) - slope * seen.x()) / std::hypot(1, slope) < std::sin(radius_rad);
    };
    return overlaps({Vec3::UnitZ(), radians(90 - lowest_sky_deg)}) && within(seen.z(), up) &&
           within(seen.y(), up * size.aspect());
  }
};

}  // namespace berm
