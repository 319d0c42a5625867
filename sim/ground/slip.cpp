#include "sim/ground/slip.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

#include "sim/core/portable_math.h"
#include "sim/ground/strength.h"
#include "sim/ground/toe.h"

namespace berm {
namespace {

/// Trial planes, as shares of the way from the friction angle to upright.
constexpr std::array<double, 6> plane_shares{0.03, 0.12, 0.24, 0.37, 0.5, 0.68};
/// An arc's bulge runs from 0, for its chord, to 1, where its head is upright.
constexpr double first_bulge = 0.6;
constexpr double most_bulge = 0.95;
constexpr double longest_slip_m = 100;
/// A strip is a cell wide, or this share of its distance from the toe.
constexpr double strip_share = 0.1;
/// No critical slip has a flatter chord than this, or than this share of the soil's friction.
constexpr double flattest_chord = 0.25;
constexpr double flattest_friction_share = 0.8;
constexpr double loads_behind_m = 1.5;
/// A load bears on this length of face either side of it, and on half its height more.
constexpr double load_spread_m = 0.5;
constexpr double load_width_m = 0.6;
/// A lower step under a load is a matter of bearing, and is squashed rather than slips.
constexpr double lowest_loaded_m = 0.2;
/// Bishop's divisor vanishes where an arc dips steeply, and is held to this, as is usual.
constexpr double least_divisor = 0.2;

/// The ground along a line uphill from a toe, in upright strips, and the slips through it.
class SlopeSection {
 public:
  /// `first_m` is how far behind the toe the face begins.
  SlopeSection(const Ground& ground, const Slip& toe, double first_m,
               std::span<const Surcharge> loads);

  std::optional<Slip> worst_slip();

 private:
  struct Strip {
    SoilColumn column;
    double from_m;
    double to_m;
    double load_n_m = 0;
  };
  /// The part of a strip that lies over a slip. Forces are for each metre of face.
  struct Slice {
    double strength_n_m;  ///< c b + W tan phi.
    double cosine;
    double sine_by_friction;
  };
  struct Trial {
    Slip slip;
    std::size_t strips = 0;
    double driving_n_m = 0;
    double resisting_n_m = std::numeric_limits<double>::infinity();  ///< On the point of failing.

    [[nodiscard]] double margin() const { return resisting_n_m / driving_n_m; }
    [[nodiscard]] double excess_n_m() const { return driving_n_m - resisting_n_m; }
  };

  void add_load(const Surcharge& load);
  /// Cuts the slices of a slip, which goes no further than so many strips.
  Trial weigh(Slip slip, std::size_t strips);
  /// Of the slices that were cut last.
  [[nodiscard]] double resisting_n_m(const Slip& slip, double safety_factor) const;
  Trial try_arc(std::size_t strips, double bulge);
  Trial worst_plane();
  Trial worst_arc();

  const Ground* ground_;
  Slip toe_;
  double friction_rad_ = 0;  ///< Of the bank at the toe.
  std::vector<Strip> strips_;
  std::vector<Slice> slices_;
  double ordinary_n_m_ = 0;  ///< What those slices resist with by the ordinary method.
};

SlopeSection::SlopeSection(const Ground& ground, const Slip& toe, double first_m,
                           std::span<const Surcharge> loads)
    : ground_(&ground), toe_(toe) {
  const Grid& grid = ground.grid();
  double flattest = flattest_chord;
  double highest_m = 0;
  // A sloping site with no survey has neither foot nor crest, so only what is dug in it is a face.
  const bool is_endless = is_plane(*ground.site().relief);
  const double toe_depth_m = ground.site().relief->height_at(toe.toe_m.head<2>()) - toe.toe_m.z();
  for (double from_m = first_m;
       from_m <
       std::min(longest_slip_m, first_m + grid.cell_m + loads_behind_m + highest_m / flattest);) {
    const double to_m = from_m + std::max(grid.cell_m, strip_share * from_m);
    const SoilColumn column(ground,
                            grid.cell_at(toe.toe_m.head<2>() + (from_m + to_m) / 2 * toe.uphill));
    if (strips_.empty()) {
      const SoilAt soil =
          column.soil_at(std::min(toe.toe_m.z() + grid.cell_m / 2, column.bank_m()));
      friction_rad_ = strength_of(ground, soil).friction_rad;
      flattest = std::max(
          flattest, flattest_friction_share * ground.bearing_factors(soil.id, soil.loose).tangent);
    }
    const double height_m =
        is_endless ? toe_depth_m - column.depth_m(column.top_m()) : column.top_m() - toe.toe_m.z();
    highest_m = std::max(highest_m, height_m);
    strips_.push_back({column, from_m, to_m});
    from_m = to_m;
  }
  slices_.reserve(strips_.size());
  if (highest_m < lowest_loaded_m) return;
  for (const Surcharge& load : loads) add_load(load);
}

void SlopeSection::add_load(const Surcharge& load) {
  const Vec3 from_toe_m = load.at_m - toe_.toe_m;
  if (from_toe_m.z() <= 0) return;
  const double back_m = toe_.uphill.dot(from_toe_m.head<2>());
  const double spread_m = load_spread_m + from_toe_m.z() / 2;
  const double along_m = (from_toe_m.head<2>() - back_m * toe_.uphill).norm();
  if (along_m >= spread_m) return;
  const double pressure_pa = load.force_n * (1 - along_m / spread_m) / (spread_m * load_width_m);
  for (Strip& strip : strips_) {
    strip.load_n_m +=
        pressure_pa * std::max(0.0, std::min(strip.to_m, back_m + load_width_m / 2) -
                                        std::max(strip.from_m, back_m - load_width_m / 2));
  }
}

SlopeSection::Trial SlopeSection::weigh(Slip slip, std::size_t strips) {
  slices_.clear();
  ordinary_n_m_ = 0;
  double driving_n_m = 0;
  double thickest_bank_m = 0;
  double from_z_m = slip.toe_m.z() + slip.rise_m(strips_.front().from_m);
  for (const Strip& strip : std::span(strips_).first(strips)) {
    const double top_m = strip.column.top_m();
    if (from_z_m >= top_m) break;
    const double to_z_m = slip.toe_m.z() + slip.rise_m(strip.to_m);
    const double buried = to_z_m > top_m ? (top_m - from_z_m) / (to_z_m - from_z_m) : 1;
    const double width_m = buried * (strip.to_m - strip.from_m);
    const double climb_m = buried * (to_z_m - from_z_m);
    const double z_m = from_z_m + climb_m / 2;
    const double per_length = 1 / std::sqrt(square(width_m) + square(climb_m));
    const SoilAt soil = strip.column.soil_at(z_m);
    const double friction = ground_->bearing_factors(soil.id, soil.loose).tangent;
    const double weight_n_m = strip.column.overburden_pa(z_m) * width_m + buried * strip.load_n_m;
    const double cohesion_pa = strength_of(*ground_, soil).cohesion_pa;
    slices_.push_back({cohesion_pa * width_m + weight_n_m * friction, width_m * per_length,
                       climb_m * per_length * friction});
    ordinary_n_m_ += cohesion_pa / per_length + weight_n_m * friction * width_m * per_length;
    driving_n_m += weight_n_m * climb_m * per_length;
    slip.area_m2 += (top_m - z_m) * width_m;
    slip.run_m = strip.from_m + width_m;
    thickest_bank_m = std::max(thickest_bank_m, strip.column.bank_m() - (from_z_m + to_z_m) / 2);
    from_z_m = to_z_m;
  }
  if (thickest_bank_m < thinnest_slip_m || driving_n_m <= 0) return {};
  return {slip, strips, driving_n_m, resisting_n_m(slip, 1)};
}

double SlopeSection::resisting_n_m(const Slip& slip, double safety_factor) const {
  if (slip.curvature_per_m == 0) return ordinary_n_m_;  // It is exact for a wedge on a plane.
  double sum_n_m = 0;
  for (const Slice& slice : slices_) {
    const double divisor = slice.cosine + slice.sine_by_friction / safety_factor;
    sum_n_m += slice.strength_n_m / std::max(divisor, std::min(slice.cosine, least_divisor));
  }
  // Both methods err on the safe side: Bishop's on steep faces, and the ordinary one on the rest.
  return std::max(sum_n_m, ordinary_n_m_);
}

SlopeSection::Trial SlopeSection::try_arc(std::size_t strips, double bulge) {
  if (strips < 1 || strips >= strips_.size() || bulge < 0 || bulge > most_bulge) return {};
  const Strip& last = strips_[strips - 1];
  const double head_z_m = std::max(
      last.column.top_m(), std::midpoint(last.column.top_m(), strips_[strips].column.top_m()));
  if (head_z_m <= toe_.toe_m.z()) return {};
  const Vec2 chord = Vec2(last.to_m, head_z_m - toe_.toe_m.z()).normalized();
  // The arc leaves each end of its chord at the same angle.
  const double sine = bulge * chord.x();
  Slip slip = toe_;
  slip.toe_sine = chord.y() * std::sqrt(1 - square(sine)) - chord.x() * sine;
  slip.curvature_per_m = 2 * chord.x() * sine / last.to_m;
  return weigh(slip, strips);
}

SlopeSection::Trial SlopeSection::worst_plane() {
  Trial worst;
  for (const double share : plane_shares) {
    Slip slip = toe_;
    slip.toe_sine = portable::sin(std::lerp(friction_rad_, pi / 2, share));
    const Trial trial = weigh(slip, strips_.size());
    if (worst.excess_n_m() > 0 ? trial.excess_n_m() > worst.excess_n_m()
                               : trial.margin() < worst.margin()) {
      worst = trial;
    }
  }
  return worst;
}

// A load makes a hollow of its own in the margin, so heads are tried all along before closing in.
SlopeSection::Trial SlopeSection::worst_arc() {
  Trial worst;
  double bulge = first_bulge;
  const auto improves = [&](std::size_t strips, double trial_bulge) {
    const Trial trial = try_arc(strips, trial_bulge);
    if (trial.margin() >= worst.margin()) return false;
    worst = trial;
    bulge = trial_bulge;
    return true;
  };
  for (std::size_t strips = 2; strips < strips_.size(); strips += 2) improves(strips, first_bulge);
  if (worst.strips == 0) return worst;
  for (const double change : {0.2, 0.1}) {
    while (improves(worst.strips, bulge - change) || improves(worst.strips, bulge + change) ||
           improves(worst.strips - 1, bulge) || improves(worst.strips + 1, bulge)) {
    }
  }
  return worst;
}

std::optional<Slip> SlopeSection::worst_slip() {
  constexpr int iterations = 8;
  constexpr double least_factor = 0.01;
  Trial worst = worst_plane();
  if (worst.excess_n_m() <= 0) worst = std::ranges::min(worst, worst_arc(), {}, &Trial::margin);
  if (worst.strips == 0) return std::nullopt;
  Slip slip = worst.slip;
  weigh(slip, worst.strips);
  slip.safety_factor = 1;
  for (int iteration = 0; iteration < iterations; ++iteration) {
    slip.safety_factor =
        std::max(least_factor, resisting_n_m(slip, slip.safety_factor) / worst.driving_n_m);
  }
  return slip;
}

}  // namespace

double Slip::rise_m(double back_m) const {
  constexpr double nearly_upright = 0.9999;
  const double sine = std::min(toe_sine + curvature_per_m * back_m, nearly_upright);
  return back_m * (toe_sine + sine) /
         (std::sqrt(1 - square(toe_sine)) + std::sqrt(1 - square(sine)));
}

double Slip::distance_m(const Vec2& point_m) const {
  const Vec2 from_toe_m = point_m - toe_m.head<2>();
  return (from_toe_m - uphill * std::clamp(uphill.dot(from_toe_m), 0.0, run_m)).norm();
}

std::optional<Slip> worst_slip(const Ground& ground, Cell toe, std::span<const Surcharge> loads) {
  const Grid& grid = ground.grid();
  const Vec2 uphill = uphill_from(ground, toe);
  const double z_m = ground.height(toe);
  const auto column = [&](int cells) {
    return SoilColumn(ground, grid.cell_at(grid.centre_m(toe) + uphill * cells * grid.cell_m));
  };
  const SoilColumn face = column(1);
  if (face.top_m() <= z_m) return std::nullopt;
  // An even slope starts at the cell's centre, and a cliff at its side.
  const double offset_m =
      grid.cell_m / 2 * std::clamp(2 - (column(2).top_m() - z_m) / (face.top_m() - z_m), 0.0, 1.0);

  // A weak stratum can slide out of an upright face, over a strong one.
  std::optional<Slip> worst;
  const auto try_from = [&](double toe_z_m) {
    const Slip from{.toe_m = at_height(grid.centre_m(toe) + uphill * offset_m, toe_z_m),
                    .uphill = uphill};
    const std::optional<Slip> slip =
        SlopeSection(ground, from, grid.cell_m / 2 - offset_m, loads).worst_slip();
    if (slip && (!worst || slip->safety_factor < worst->safety_factor)) worst = slip;
  };
  try_from(z_m);
  double bottom_m = face.bank_m();
  ground.strata().for_each_between(face.depth_m(bottom_m), face.depth_m(z_m),
                                   [&](SoilId, double thickness_m) {
                                     bottom_m -= thickness_m;
                                     if (bottom_m > z_m + grid.cell_m) try_from(bottom_m);
                                   });
  return worst;
}

}  // namespace berm
