#include "sim/laboratory/probing.h"

#include <Eigen/QR>
#include <optional>

#include "sim/core/portable_math.h"
#include "sim/ground/cells.h"

namespace berm {
namespace {

constexpr double runout_share = 0.999;
/// A flank leaves out the rounded top and the flared toe.
constexpr double flank_top = 0.8;
constexpr double flank_toe = 0.2;

struct Ring {
  double ground_m2 = 0;
  double ground_m3 = 0;
  double grains_m3 = 0;
  double loose_kg = 0;
};

/// Fits a line to the heights of the rings on the flank.
std::optional<double> flank_slope(const std::vector<double>& heights_m, double ring_m) {
  const auto peak = std::max_element(heights_m.begin(), heights_m.end(),
                                     [](double a, double b) { return std::abs(a) < std::abs(b); });
  if (std::abs(*peak) < ring_m) return std::nullopt;
  const auto below = [&](double share) {
    return std::find_if(peak, heights_m.end(), [&](double z_m) { return z_m / *peak < share; });
  };
  const auto first = below(flank_top);
  const auto count = below(flank_toe) - first;
  if (first == heights_m.end()) return std::nullopt;
  if (count < 2) return std::abs(*first - *(first - 1)) / ring_m;
  Eigen::MatrixX2d places(count, 2);
  places << Eigen::VectorXd::Ones(count),
      Eigen::VectorXd::LinSpaced(count, 0, static_cast<double>(count - 1) * ring_m);
  return std::abs(
      places.householderQr().solve(Eigen::Map<const Eigen::VectorXd>(&*first, count)).y());
}

/// The top of the highest resting grain over a point, or the ground.
double top_m(const Vec2& at_m, const Ground& ground, const GrainSet& grains) {
  const Site& site = ground.site();
  const double resting_m_s = std::sqrt(site.gravity_m_s2 * site.grain_m) / 2;
  double z_m = ground.height_at(at_m);
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    const Vec3 grain_m = grains.at_m(grain);
    if ((grain_m.head<2>() - at_m).squaredNorm() < square(2 * grains.places[grain].w) &&
        grains.speeds[grain].xyz().norm() < resting_m_s) {
      z_m = std::max(z_m, grain_m.z() + grains.places[grain].w);
    }
  }
  return z_m;
}

double runout_m(const std::vector<Ring>& rings, double ring_m) {
  double outside_kg = 0;
  for (const Ring& ring : rings) outside_kg += (1 - runout_share) * ring.loose_kg;
  for (std::size_t ring = rings.size(); ring-- > 0;) {
    if (rings[ring].loose_kg > outside_kg) {
      return (static_cast<double>(ring) + 1 - outside_kg / rings[ring].loose_kg) * ring_m;
    }
    outside_kg -= rings[ring].loose_kg;
  }
  return 0;
}

}  // namespace

ProbeReading read_probe(const Probe& probe, const Ground& ground, const GrainSet& grains) {
  const Site& site = ground.site();
  const double ring_m = std::max(site.grid.cell_m, site.grain_m);
  std::vector<Ring> rings(static_cast<std::size_t>(probe.radius_m / ring_m) + 1);
  const auto ring_at = [&](const Vec2& at_m) {
    const double radius_m = (at_m - probe.at_m).norm();
    return radius_m <= probe.radius_m ? &rings[static_cast<std::size_t>(radius_m / ring_m)]
                                      : nullptr;
  };
  for_each_cell(site.grid, square_around(probe.at_m, probe.radius_m),
                [&](Cell cell, const Vec2& at_m) {
                  Ring* ring = ring_at(at_m);
                  if (ring == nullptr) return;
                  ring->ground_m2 += site.grid.cell_area_m2();
                  ring->ground_m3 += ground.change_m(cell) * site.grid.cell_area_m2();
                  if (ground.loose_m(cell) > 0)
                    ring->loose_kg += kilograms(ground.loose(cell).total());
                });
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    Ring* ring = ring_at(grains.at_m(grain).head<2>());
    if (ring == nullptr) continue;
    const GrainTag& tag = grains.tags[grain];
    ring->loose_kg += kilograms(tag.mass_g);
    ring->grains_m3 += kilograms(tag.mass_g) / site.soils[tag.soil].loose_density_kg_m3();
  }

  ProbeReading reading{.z_m = top_m(probe.at_m, ground, grains),
                       .runout_m = runout_m(rings, ring_m)};
  std::vector<double> heights_m;
  for (const Ring& ring : rings) {
    const double area_m2 = pi * square(ring_m) * (2 * static_cast<double>(heights_m.size()) + 1);
    heights_m.push_back(ring.grains_m3 / area_m2 +
                        (ring.ground_m2 > 0 ? ring.ground_m3 / ring.ground_m2 : 0));
    reading.volume_m3 += ring.ground_m3 + ring.grains_m3;
  }

  const std::optional<double> slope = flank_slope(heights_m, ring_m);
  reading.slope_deg =
      degrees(slope ? portable::atan(*slope) : portable::acos(ground.normal_at(probe.at_m).z()));
  return reading;
}

}  // namespace berm
