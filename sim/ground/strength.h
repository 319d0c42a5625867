#pragma once

#include "sim/core/soil.h"
#include "sim/core/units.h"
#include "sim/frame/grid.h"
#include "sim/ground/bearing_factors.h"

namespace berm {

class Ground;

/// The parts of a footing's capacity, over and above the overburden beside it.
struct BearingTerms {
  double cohesion_pa = 0;
  double friction_pa = 0;
};

/// The strength of some ground, in SI units and radians, as a mean over the soils in it.
struct Strength {
  double density_kg_m3 = 0;
  double friction_rad = 0;
  double cohesion_pa = 0;
  double tool_friction_rad = 0;
  double adhesion_pa = 0;
  double thickness_m = 0;

  static Strength of_bank(const Soil& soil);
  /// Loose soil has no cohesion, and its friction is its angle of repose.
  static Strength of_loose(const Soil& soil);

  void blend(const Strength& layer, double layer_m);

  /// With Vesic's factors for shape: `aspect` is width over length, from 0 for a strip to 1.
  [[nodiscard]] BearingTerms bearing_terms(const BearingFactors& factors, double overburden_pa,
                                           double width_m, double aspect,
                                           double gravity_m_s2) const;
  /// The pressure that a strip footing bears in this soil alone. For a face on layered ground, see
  /// sim/ground/bearing_capacity.h.
  [[nodiscard]] double bearing_pa(double depth_m, double width_m, double gravity_m_s2) const;
};

/// Which of a site's soils something is, and in what state.
struct SoilAt {
  SoilId id = 0;
  bool loose = false;

  friend bool operator==(SoilAt, SoilAt) = default;
};

/// What lies under one cell, for as long as the ground does not change. It answers for many heights
/// at little cost.
class SoilColumn {
 public:
  SoilColumn(const Ground& ground, Cell cell);

  [[nodiscard]] double top_m() const { return top_m_; }
  [[nodiscard]] double bank_m() const { return bank_m_; }
  /// How far a height is below the surveyed surface, which the strata follow.
  [[nodiscard]] double depth_m(double z_m) const { return surveyed_m_ - z_m; }
  /// The loose cover, or a stratum. Above the ground it is the soil at the top.
  [[nodiscard]] SoilAt soil_at(double z_m) const;
  /// The weight of the ground over a height.
  [[nodiscard]] double overburden_pa(double z_m) const;

 private:
  const Ground* ground_;
  double top_m_;
  double bank_m_;
  double surveyed_m_;
  Grams cover_g_ = 0;
  SoilAt cover_;
};

Strength strength_of(const Ground& ground, SoilAt soil);
/// The strength at a point. Whatever the ground resists asks this, or a SoilColumn.
Strength strength_at(const Ground& ground, Cell cell, double z_m);
Strength strength_at(const Ground& ground, const Vec3& point_m);

}  // namespace berm
