#pragma once

#include "sim/bodies/bodies.h"
#include "sim/frame/shapes.h"
#include "sim/ground/world_spec.h"

namespace berm {

/// Carries a blade along its path on a body so heavy that no soil can slow it. The blade is thus an
/// ordinary Tool, and the force on it comes from the same constraints as a bucket's.
class BladeRig {
 public:
  BladeRig(const Blade& blade, Bodies& bodies);

  [[nodiscard]] ToolShape shape() const;
  [[nodiscard]] Link link() const { return link_; }

  /// Before the bodies step.
  void drive(Bodies& bodies, double gravity_m_s2) const;

 private:
  Blade blade_;
  Link link_;
};

}  // namespace berm
