#include "render/props/breaches.h"

#include "sim/core/random.h"
#include "sim/frame/breaches.h"

namespace berm {
namespace {

/// Particles that are thrown up from a point and fall back.
struct Jet {
  Paint paint;
  int particles;
  double speed_m_s;
  double spread;  ///< Sideways, as a share of the speed.
  double life_s;
  double radius_m;
  double weight = 1;  ///< The share of gravity that the air leaves them.
  bool arcs = false;  ///< It comes in bursts, each with a flash.
};

Jet jet_of(const Event& event) {
  if (event.detail == "water")
    return {{{0.8F, 0.9F, 1}, 0.9F, 0, 0, 0.35F}, 1400, 10, 0.11, 2, 0.02};
  if (event.detail == "sewer")
    return {{{0.36F, 0.31F, 0.2F}, 0.8F, 0, 0}, 500, 3.5, 0.3, 0.7, 0.03};
  // Gas is seen by the dust that it blows out.
  if (event.detail == "gas") {
    return {{{0.82F, 0.76F, 0.64F}, 0, 0, 0.1F, 0.2F}, 1400, 9, 0.16, 0.7, 0.014, 0.3};
  }
  const Paint spark{{1, 0.8F, 0.4F}, 0, 0, 0, 6};
  if (event.detail == "communications") return {spark, 40, 2.5, 0.8, 0.4, 0.008, 1, true};
  return {spark, 300, 6, 0.8, 0.7, 0.012, 1, true};
}

/// A spike along `half_m` each way from a point.
void add_streak(Model& model, const Vec3& at_m, const Vec3& half_m, double radius_m) {
  const Vec3 a_m = radius_m * half_m.unitOrthogonal();
  const Vec3 b_m = half_m.normalized().cross(a_m);
  model.solid(
      {at_m + half_m, at_m + a_m, at_m - a_m / 2 + b_m, at_m - a_m / 2 - b_m, at_m - half_m},
      {{0, 1, 2}, {0, 2, 3}, {0, 3, 1}, {4, 2, 1}, {4, 3, 2}, {4, 1, 3}});
}

void add_flash(Model& model, const Vec3& at_m, double radius_m, std::uint64_t seed) {
  constexpr int rays = 24;
  model.in({{0.8F, 0.88F, 1}, 0, 0, 0, 30}).ball(at_m, Vec3::Constant(radius_m / 3));
  for (std::uint64_t ray = 0; ray < rays; ++ray) {
    const Vec3 way{random_signed(seed, 3 * ray), random_signed(seed, 3 * ray + 1),
                   random_signed(seed, 3 * ray + 2)};
    add_streak(model, at_m, radius_m * way, radius_m / 25);
  }
}

void add_jet(Model& model, const Jet& jet, const Vec3& from_m, double age_s, double gravity_m_s2) {
  constexpr double exposure_s = 0.008;
  const Vec3 falling_m_s2(0, 0, -jet.weight * gravity_m_s2);
  model.in(jet.paint);
  for (std::uint64_t particle = 0; particle < static_cast<std::uint64_t>(jet.particles);
       ++particle) {
    const double since_first_s = age_s - jet.life_s * random_unit(particle, 0);
    const double flown_s = std::fmod(since_first_s, jet.life_s);
    if (flown_s <= 0 || (jet.arcs && !is_arcing(age_s - flown_s))) continue;
    const std::uint64_t luck =
        random_bits(particle, 1 + static_cast<std::uint64_t>(since_first_s / jet.life_s));
    const Vec2 aside = heading_vector(2 * pi * random_unit(luck, 0)) * random_unit(luck, 1);
    const Vec3 thrown_m_s =
        jet.speed_m_s * at_height(jet.spread * aside, 1 - 0.5 * square(random_unit(luck, 2)));
    const Vec3 velocity_m_s = thrown_m_s + falling_m_s2 * flown_s;
    const double radius_m = jet.radius_m * (0.5 + random_unit(luck, 3));
    add_streak(model, from_m + (thrown_m_s + velocity_m_s) * flown_s / 2,
               velocity_m_s * exposure_s + Vec3(0, 0, std::copysign(radius_m, velocity_m_s.z())),
               radius_m);
  }
  if (jet.arcs && is_arcing(age_s)) {
    add_flash(model, from_m, jet.speed_m_s / 6, static_cast<std::uint64_t>(steps(age_s)));
  }
}

}  // namespace

Breaches::Breaches(const Scene& scene, Workshop& workshop)
    : scene_(scene),
      workshop_(workshop),
      part_(workshop.add(workshop.model(), Workshop::Role::no_shadow)) {}

void Breaches::update(const Frame& frame) {
  Model model = workshop_.model();
  for (const Event& event : *frame.events) {
    if (!is_breach(event)) continue;
    Vec3 from_m = event.at_m;
    from_m.z() =
        std::max(from_m.z(), GroundView(scene_.site, frame.ground).height_at(from_m.head<2>()));
    add_jet(model, jet_of(event), from_m, seconds(frame.step - event.step),
            scene_.site.gravity_m_s2);
  }
  part_.show(!model.mesh().vertices.empty());
  if (!model.mesh().vertices.empty()) part_.reshape(model.mesh());
}

}  // namespace berm
