#include "sim/ground/passive_wedge.h"

#include <limits>

#include "sim/core/portable_math.h"
#include "sim/ground/strength.h"

namespace berm {
namespace {

/// Of the planes that are tried, as rise over run.
constexpr std::array trial_rises{0.0, 0.1, 0.18, 0.27, 0.38, 0.52, 0.7, 0.95, 1.4};
constexpr std::size_t most_slices = 64;
constexpr double slices_in_depth = 12;
/// The face has cleared the cell that it is in, so the ground may start this far ahead of it.
constexpr int furthest_start_cells = 2;

/// A strength with its tangents, which are costly, worked out once.
struct Shear {
  double weight_n_m3 = 0;
  double cohesion_pa = 0;
  double friction = 0;
  double at_rest = 0;  ///< Jaky's share of the overburden that presses sideways.
  double steel_friction = 0;
  double adhesion_pa = 0;
};

/// An upright section through the ground ahead of a face, in slices.
class GroundSection {
 public:
  GroundSection(const Ground& ground, Vec2 from_m, Vec2 step_m)
      : ground_(&ground), from_m_(std::move(from_m)), step_m_(std::move(step_m)) {}

  const SoilColumn& slice(std::size_t index) {
    std::optional<SoilColumn>& column = slices_[index];
    if (!column) {
      column.emplace(*ground_,
                     ground_->grid().cell_at(from_m_ + static_cast<double>(index) * step_m_));
    }
    return *column;
  }

  const Shear& shear_at(const SoilColumn& slice, double z_m) {
    const SoilAt soil = slice.soil_at(z_m);
    std::optional<Shear>& shear = (soil.loose ? loose_ : bank_)[soil.id];
    if (shear) return *shear;
    const Strength strength = strength_of(*ground_, soil);
    shear = {strength.density_kg_m3 * ground_->site().gravity_m_s2,
             strength.cohesion_pa,
             portable::tan(strength.friction_rad),
             1 - portable::sin(strength.friction_rad),
             portable::tan(std::min(strength.tool_friction_rad, strength.friction_rad)),
             strength.adhesion_pa};
    return *shear;
  }

 private:
  const Ground* ground_;
  Vec2 from_m_;
  Vec2 step_m_;
  std::array<std::optional<SoilColumn>, most_slices> slices_;
  std::array<std::optional<Shear>, max_soils> loose_;
  std::array<std::optional<Shear>, max_soils> bank_;
};

struct TrialPlane {
  double foot_z_m;
  double rise;
  double slice_m;
  double flanks_per_m;
};

double trial_n_m(GroundSection& section, const TrialPlane& plane) {
  constexpr double none = std::numeric_limits<double>::infinity();
  const double secant = std::sqrt(1 + square(plane.rise));
  double weight_n_m = 0;
  double rubbing_n_m = 0;
  double holding_n_m = 0;  // Along the plane: its cohesion, and the shear on the flanks.
  for (std::size_t index = 0;; ++index) {
    if (index == most_slices) return none;
    const SoilColumn& slice = section.slice(index);
    const double z_m = plane.foot_z_m + plane.rise * plane.slice_m * static_cast<double>(index);
    const double near_m = slice.top_m() - z_m;
    if (near_m <= 0) break;
    const double far_m = near_m - plane.rise * plane.slice_m;
    const double run_m = far_m < 0 ? near_m / plane.rise : plane.slice_m;
    const double depth_m = (near_m + std::max(0.0, far_m)) / 2;
    const Shear& base = section.shear_at(slice, slice.top_m() - depth_m);
    const Shear& body = section.shear_at(slice, slice.top_m() - depth_m / 2);
    const double pressure_pa = body.weight_n_m3 * depth_m;
    weight_n_m += pressure_pa * run_m;
    rubbing_n_m += pressure_pa * run_m * base.friction;
    holding_n_m += base.cohesion_pa * run_m * secant +
                   (2 * body.cohesion_pa + pressure_pa * body.at_rest * body.friction) * depth_m *
                       run_m * plane.flanks_per_m / 2;
    if (far_m < 0) break;
  }
  if (weight_n_m <= 0) return 0;
  const double friction = rubbing_n_m / weight_n_m;
  // Only a wedge that rises has to slide up the steel.
  const Shear& at_face = section.shear_at(section.slice(0), plane.foot_z_m);
  const double on_steel = plane.rise > 0 ? at_face.steel_friction : 0;
  if (plane.rise > 0)
    weight_n_m += at_face.adhesion_pa * (section.slice(0).top_m() - plane.foot_z_m);
  const double driving = 1 - friction * plane.rise - on_steel * (plane.rise + friction);
  if (driving <= 0) return none;
  return (holding_n_m * secant + weight_n_m * (plane.rise + friction)) / driving;
}

}  // namespace

double passive_n_m(const Ground& ground, const Vec3& foot_m, const Vec2& ahead,
                   double flanks_per_m) {
  const double cell_m = ground.grid().cell_m;
  const auto depth_at_m = [&](const Vec2& at_m) {
    return ground.height(ground.grid().cell_at(at_m)) - foot_m.z();
  };
  Vec2 from_m = foot_m.head<2>();
  for (int cells = 0; cells < furthest_start_cells; ++cells) {
    if (depth_at_m(from_m) > depth_at_m(from_m + ahead * cell_m) / 2 && depth_at_m(from_m) > 0)
      break;
    from_m += ahead * cell_m;
  }
  const double deepest_m = std::max(depth_at_m(from_m), depth_at_m(from_m + ahead * cell_m));
  const double slice_m = std::max(cell_m, deepest_m / slices_in_depth);
  GroundSection section(ground, from_m, ahead * slice_m);
  double least_n_m = std::numeric_limits<double>::infinity();
  for (const double rise : trial_rises) {
    least_n_m = std::min(least_n_m, trial_n_m(section, {foot_m.z(), rise, slice_m, flanks_per_m}));
  }
  return least_n_m;
}

}  // namespace berm
