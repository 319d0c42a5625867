#pragma once

namespace berm {

/// What follows from an angle of friction alone: its tangent, and the factors of a strip footing's
/// capacity, q = c Nc + overburden Nq + gamma B Ngamma / 2 (Prandtl, Reissner and Vesic).
struct BearingFactors {
  double tangent = 0;
  double nc = 0;
  double nq = 0;
  double ngamma = 0;

  static BearingFactors of(double friction_rad);
};

}  // namespace berm
