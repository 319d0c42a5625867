#pragma once

#include <array>
#include <vector>

#include "vehicles/contact/solid.h"
#include "vehicles/excavator/excavator_spec.h"
#include "vehicles/linkage/arm_linkage.h"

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

struct ExcavatorSolids {
  ExcavatorSolids(const ExcavatorSpec& spec, const ExcavatorLinks& links);

  std::vector<Solid> body;  ///< Tracks, car body, house and cab.
  std::vector<Solid> arm;   ///< Boom and stick.
  Solid bucket;
  /// Each track down to the ground, as boulders and pipes meet it.
  std::vector<Solid> chains;
};

}  // namespace berm
