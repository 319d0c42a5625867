#pragma once

#include "sim/core/soil.h"

namespace berm {

/// How the grains of a soil must behave for a mass of them to behave as the soil does.
struct GrainMaterial {
  double friction = 0;        ///< Between two grains.
  double bank_friction = 0;   ///< Of a grain on bare ground.
  double loose_friction = 0;  ///< Of a grain on soil that has settled.
  double packing = 0;         ///< Share of a heap's volume that its spheres fill.
  // Soil fresh from the bank keeps some of its structure until it settles.
  double stick_pa = 0;     ///< Tensile strength between clods.
  double bulking = 1;      ///< Its volume over that of the same soil lying loose.
  double adhesion_pa = 0;  ///< To steel, on which stiff lumps touch over less of their area.
  double bond_pa = 0;      ///< Tensile strength of a clod.
  double clod_m = 0;       ///< Size of the lumps that the bank breaks into.
};

GrainMaterial calibrate_grains(const Soil& soil);

}  // namespace berm
