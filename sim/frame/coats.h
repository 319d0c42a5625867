#pragma once

#include <cstddef>
#include <vector>

#include "sim/frame/shapes.h"

// The soil that clings to machines. It has no mass, and only pictures read it.

namespace berm {

/// A side of a machine's part that soil can reach, in that part's frame. Soil comes on to it from
/// one end, as over a bucket's edge or up a track.
struct Exposure {
  std::size_t part = 0;
  bool inside = false;           ///< The faces within `box_m` that look inward; or else all others.
  Box box_m{};                   ///< Grains in here touch it.
  std::vector<Vec3> points_m{};  ///< The ground touches it where it covers one of these.
  Vec3 end_m = Vec3::Zero();
  Vec3 onward = Vec3::UnitZ();  ///< From that end; or zero, if it is soiled evenly.
  double carry_m = 0;           ///< How far soil is carried or thrown past where it touches.
  double edge_m = 0;            ///< So much of the end cuts, and is scoured and not soiled.

  [[nodiscard]] double reach_of(const Vec3& point_m) const { return (point_m - end_m).dot(onward); }
};

/// What soil has left on an Exposure.
struct Coat {
  Vec3f colour = Vec3f::Zero();  ///< Dry, in sRGB.
  float cover = 0;               ///< 0 is clean, 0.4 a film of dust, and 1 caked.
  float reach_m = 0;
  float damp = 0;     ///< From 0 to 1.
  float scoured = 0;  ///< From 0, for an edge that has stood and rusted, to 1.

  template <class Archive>
  void serialize(Archive& archive) {
    archive(colour.x(), colour.y(), colour.z(), cover, reach_m, damp, scoured);
  }
};

}  // namespace berm
