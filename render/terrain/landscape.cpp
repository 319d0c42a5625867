#include "render/terrain/landscape.h"

#include "render/core/noise.h"
#include "sim/core/random.h"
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

/// The land rises with distance, so that field shows above field.
double downs_m(const Vec2& point_m, double distance_m) {
  return smooth_step(60, 900, distance_m) * (16 + distance_m / 55) *
         (0.9 + rough_noise(point_m / 900 + Vec2(1.4, 5.2), 8, 3, 0.35F));
}

/// At most one in each square of the plain: a bowl within a raised rim.
double craters_m(const Vec2& point_m, double distance_m, double square_m) {
  const Vec2 corner = (point_m / square_m).array().floor();
  const std::uint64_t key =
      random_bits(std::llround(corner.x() + square_m), std::llround(corner.y()));
  const double radius = 0.08 + 0.17 * random_unit(key, 0);
  const Vec2 centre =
      corner.array() + 0.5 +
      (0.5 - 2 * radius) * Eigen::Array2d(random_signed(key, 1), random_signed(key, 2));
  const double out = (point_m / square_m - centre).norm() / radius;
  const double profile = out < 1 ? 0.3 * square(out) - 0.18 : 0.12 * square(std::max(2 - out, 0.0));
  return profile * radius * square_m * smooth_step(0.15 * square_m, 0.6 * square_m, distance_m);
}

/// With no weather to cut cliffs, hills are worn round.
double highlands_m(const Vec2& point_m, double distance_m) {
  const double upland = rough_noise(point_m / 1700 + Vec2(2.1, 4.4), 12, 4, 0.42F);
  return craters_m(point_m, distance_m, 70) + craters_m(point_m, distance_m, 430) +
         190 * smooth_step(500, 3000, distance_m) * square(0.75 + 0.6 * upland);
}

}  // namespace

Landscape::Landscape(const Site& site)
    : scenery_(site.scenery),
      half_size_m_(site.grid.size_m() / 2),
      plain_z_m_(site.relief->height_at(Vec2::Zero())) {}

double Landscape::outside_m(const Vec2& point_m) const {
  return (point_m.cwiseAbs() - half_size_m_).cwiseMax(0).norm();
}

double Landscape::height_at(const Vec2& point_m, double edge_z_m) const {
  const double distance_m = outside_m(point_m);
  // A street and its houses keep the level of the site.
  constexpr double built_up_m = 150;
  const double open_m =
      scenery_ == Scenery::street ? std::max(distance_m - built_up_m, 0.0) : distance_m;
  const double level_m =
      std::lerp(edge_z_m, plain_z_m_, smooth_step(0, 60 + 2 * half_size_m_.maxCoeff(), open_m));
  if (has_turf(scenery_))
    return level_m + (scenery_ == Scenery::fields ? downs_m(point_m, distance_m) : 0);
  const double swell_m =
      0.9 * smooth_step(6, 45, distance_m) + 4.5 * smooth_step(50, 400, distance_m);
  return level_m + bund_m(point_m) + swell_m * rough_noise(point_m / 130, 17, 3, 0.3F) +
         (scenery_ == Scenery::base ? highlands_m : mesas_m)(point_m, distance_m);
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
