#include "render/places/rock_forms.h"

#include "sim/core/units.h"

namespace berm {
namespace {

/// A ring round `axis`, fluted the same way as the others of its rock, and rough of itself.
Ring craggy_ring(Draws& draws, const std::vector<double>& flutes, const Vec3& centre_m,
                 const Vec3& axis, double radius_m) {
  Ring ring;
  for (const double flute : flutes) {
    const double turn_rad =
        2 * pi * static_cast<double>(ring.size()) / static_cast<double>(flutes.size());
    const Vec3 spoke = rotation_3d(turn_rad, axis) * Vec3::UnitX();
    const double reach_m = radius_m * (flute + draws.within(0.17));
    ring.emplace_back(centre_m + reach_m * spoke + radius_m * draws.within(0.08) * axis);
  }
  return ring;
}

std::vector<double> flutes_of(const SceneryModel& model, Draws draws, int sides_at_low) {
  std::vector<double> flutes(sides_at_low * by_quality(model.quality(), 2, 3, 4) / 2);
  for (double& flute : flutes) flute = draws.between(0.72, 1.28);
  return flutes;
}

}  // namespace

void add_outcrop(SceneryModel& model, Draws& draws, double radius_m) {
  Draws own = draws.branch();
  const std::vector<double> flutes = flutes_of(model, own, 5);
  const Vec3 lean(own.between(0.1, 0.5), 0, own.between(0.7, 1.3));
  std::vector<Ring> rings;
  for (const Vec2& level : Outline{{-0.4, 1.1}, {0.45, 0.92}, {0.85, 0.55}, {0.95, 0.01}}) {
    rings.push_back(
        craggy_ring(own, flutes, radius_m * level.x() * lean, Vec3::UnitZ(), radius_m * level.y()));
  }
  model.skin(rings);
}

void add_hoodoo(SceneryModel& model, Draws& draws, double height_m) {
  Draws own = draws.branch();
  const double cap = own.chance(0.7) ? own.between(0.13, 0.2) : 0.04;
  const double lean = own.between(0.03, 0.2);
  const double girth = own.between(0.8, 1.2);
  const std::vector<double> flutes = flutes_of(model, own, 6);
  std::vector<Ring> rings;
  for (const Vec2& level : Outline{{-0.08, 0.4},
                                   {0.1, 0.21},
                                   {0.3, 0.135},
                                   {0.36, 0.145},
                                   {0.6, 0.085},
                                   {0.8, 0.06},
                                   {0.88, cap},
                                   {0.95, 0.8 * cap},
                                   {1, 0.001}}) {
    const Vec3 centre_m = height_m * Vec3(lean * square(level.x()), 0, level.x());
    rings.push_back(
        craggy_ring(own, flutes, centre_m, Vec3::UnitZ(), girth * height_m * level.y()));
  }
  model.skin(rings);
}

void add_arch(SceneryModel& model, Draws& draws, double span_m) {
  Draws own = draws.branch();
  const std::vector<double> flutes = flutes_of(model, own, 6);
  const int pieces = by_quality(model.quality(), 11, 16, 20);
  std::vector<Ring> rings;
  for (int piece = 0; piece <= pieces; ++piece) {
    const Vec2 out = heading_vector(std::lerp(-0.2, pi + 0.2, static_cast<double>(piece) / pieces));
    const Vec3 centre_m = span_m * Vec3(0, 0.5 * out.x() - 0.1 * out.y(), 0.52 * out.y());
    const double radius_m =
        span_m * (0.045 + (0.11 - 0.04 * out.x()) * square(1 - out.y()) + 0.02 * square(out.x()));
    rings.push_back(craggy_ring(own, flutes, centre_m, {0, -out.y(), out.x()},
                                radius_m * own.between(0.8, 1.3)));
  }
  model.skin(rings);
}

}  // namespace berm
