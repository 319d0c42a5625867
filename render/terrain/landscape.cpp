#include "render/terrain/landscape.h"

#include "render/core/noise.h"
#include "sim/core/smooth_step.h"

namespace berm {
namespace {

/// Flat-topped hills in two tiers, each a cliff above a slope of scree.
double mesas_m(const Vec2& point_m, double distance_m) {
  const double risen = smooth_step(250, 1300, distance_m);
  if (risen == 0) return 0;
  const double upland = rough_noise(point_m / 1100 + Vec2(3.3, 7.6), 3, 6, 0.47F) -
                        1.1 * (1 - risen) + 0.45 * smooth_step(1500, 4500, distance_m);
  const double scree = square(smooth_step(-0.25, 0.5, upland));
  const double cliffs = smooth_step(0.3, 0.38, upland) + 1.1 * smooth_step(0.68, 0.78, upland);
  // A valley opens ahead of a machine at heading 0, where the built-in worlds hang their planets.
  const double off_valley_rad = std::abs(bearing_rad(point_m) - radians(15));
  const double valley = std::lerp(0.35, 1.0, smooth_step(radians(14), radians(30), off_valley_rad));
  return valley * risen * (48 * scree + 36 * cliffs + 40 * std::max(upland, 0.0)) *
         (0.7 + distance_m / 5000);
}

}  // namespace

Landscape::Landscape(const Site& site)
    : half_size_m_(site.grid.size_m() / 2), plain_z_m_(site.relief->height_at(Vec2::Zero())) {}

double Landscape::outside_m(const Vec2& point_m) const {
  return (point_m.cwiseAbs() - half_size_m_).cwiseMax(0).norm();
}

double Landscape::height_at(const Vec2& point_m, double edge_z_m) const {
  const double distance_m = outside_m(point_m);
  const double level_m =
      std::lerp(edge_z_m, plain_z_m_, smooth_step(0, 60 + 2 * half_size_m_.maxCoeff(), distance_m));
  const double swell_m =
      0.9 * smooth_step(6, 45, distance_m) + 4.5 * smooth_step(50, 400, distance_m);
  return level_m + bund_m(point_m) + swell_m * rough_noise(point_m / 130, 17, 3, 0.3F) +
         mesas_m(point_m, distance_m);
}

double Landscape::bund_m(const Vec2& point_m) const {
  constexpr double crest_m = 3.2;
  constexpr double half_width_m = 2.2;
  const double from_crest_m = outside_m(point_m) - crest_m;
  if (std::abs(from_crest_m) > crest_m) return 0;
  const double wander_m = 0.6 * smooth_noise(point_m / 6, 23);
  return (0.7 + 0.3 * rough_noise(point_m / 3.5, 29, 2)) *
         smooth_step(half_width_m, 0, std::abs(from_crest_m + wander_m));
}

}  // namespace berm
