#pragma once

#include <vector>

#include "sim/frame/looks/mesh.h"

namespace berm {

/// How high the land stands round an eye, at each bearing and out to each distance. Most of a
/// landscape lies behind nearer land, and its slivers would cost a software renderer more than all
/// the sky. What is hidden is hidden from anywhere near the eye.
class Skyline {
 public:
  Skyline(const Vec3& eye_m, const std::vector<const Mesh<BareVertex>*>& land);

  [[nodiscard]] bool holds_for(const Vec3& eye_m) const;
  /// The corners of the triangles that may be seen.
  [[nodiscard]] std::vector<std::uint32_t> unhidden(const Mesh<BareVertex>& mesh) const;

 private:
  /// A vertex as the eye sees it.
  struct Sighting {
    float sector;
    float slope;
    float doubt;  ///< How much the slope may change as the eye strays.
    int ring;
  };

  [[nodiscard]] std::vector<Sighting> sight(const Mesh<BareVertex>& mesh) const;
  void raise(const Sighting& from, const Sighting& to);

  Vec3f eye_m_;
  Eigen::ArrayXXf slopes_;  ///< By sector, the steepest sight of land nearer than each ring.
};

}  // namespace berm
