#pragma once

#include <array>
#include <vector>

#include "sim/contact/solid.h"
#include "vehicles/kinds/excavator/excavator_spec.h"
#include "vehicles/kinds/excavator/linkage/arm_linkage.h"

namespace berm {

/// The links of an excavator's body.
struct ExcavatorLinks {
  Link undercarriage;
  PerFunction<Link> moved_by;  ///< The swing moves the house, and a track's lever its sprocket.
};

/// The excavator's parts as masses, each in its own frame.
struct ExcavatorInertias {
  explicit ExcavatorInertias(const ExcavatorSpec& spec);

  Inertia undercarriage;
  PerFunction<Inertia> moved_by;
};

ExcavatorLinks add_excavator_body(Bodies& bodies, const ExcavatorSpec& spec,
                                  const Pose& undercarriage, double swing_rad,
                                  const ArmAngles& arm);

std::vector<Solid> excavator_solids(const ExcavatorSpec& spec, const ExcavatorLinks& links);

}  // namespace berm
