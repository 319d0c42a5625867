#include "sim/exchange/settling.h"

#include <algorithm>
#include <utility>

#include "sim/exchange/deposit.h"

namespace berm {
namespace {

// In the grains' own units of speed, sqrt(g d), and of time, sqrt(d / g).
constexpr double quiet_speed = 0.15;
constexpr double quiet_time = 2;
constexpr int most_quiet_steps = 80;
/// A grain that rests this many times as long settles even with nothing settled beneath it.
constexpr int patience = 3;
/// A grain is on the ground if its centre is within this many radii of it.
constexpr double grounded_radii = 2.5;
constexpr Step sinking_steps = 12;

}  // namespace

Settling::Settling(const Site& site)
    : quiet_m_s_(quiet_speed * std::sqrt(site.gravity_m_s2 * site.grain_m)),
      quiet_steps_(std::min<double>(
          most_quiet_steps, quiet_time * std::sqrt(site.grain_m / site.gravity_m_s2) / step_s)) {}

void Settling::step(GrainSet& grains, const std::function<const Berth*(std::uint32_t)>& berth_of,
                    double haste, Step now) {
  resting_.clear();
  const auto quiet_squared = static_cast<float>(square(quiet_m_s_ * haste));
  const double rested_steps = quiet_steps_ / haste;
  for (std::uint32_t grain = 0; grain < grains.size(); ++grain) {
    GrainTag& tag = grains.tags[grain];
    const Berth* berth = tag.mass_g > 0 ? berth_of(grain) : nullptr;
    if (berth == nullptr) {
      tag.quiet_steps = 0;
      continue;
    }
    const Vec3f local_m = berth->frame.local_at_end(grains.places[grain].xyz());
    const Vec3f slip_m_s = grains.speeds[grain].xyz() - berth->frame.velocity_at(local_m);
    tag.quiet_steps = slip_m_s.squaredNorm() < quiet_squared ? tag.quiet_steps + 1 : 0;
    if (tag.quiet_steps >= rested_steps) resting_.push_back({local_m.z(), grain, berth});
  }

  std::stable_sort(resting_.begin(), resting_.end(),
                   [](const Resting& a, const Resting& b) { return a.z_m < b.z_m; });
  for (const auto& [z_m, grain, berth] : resting_) {
    const Record& place = grains.places[grain];
    const Vec2 under_m = berth->frame.local_at_end(place.xyz()).head<2>().cast<double>();
    if (z_m - berth->ground->height_at(under_m) < grounded_radii * place.w ||
        grains.tags[grain].quiet_steps >= patience * rested_steps) {
      absorb(grains, grain, *berth, now);
    }
  }
}

void Settling::absorb(GrainSet& grains, std::uint32_t grain, const Berth& berth, Step now) {
  GrainTag& tag = grains.tags[grain];
  if (tag.mass_g == 0) return;
  deposit(*berth.ground, berth.frame.local_at_end(grains.places[grain].xyz()).cast<double>(),
          tag.full_radius_m, Mix::of(tag.soil, std::exchange(tag.mass_g, 0)), *berth.ceilings);
  sinking_.push_back(
      {tag.id, grains.at_m(grain).cast<float>(), grains.places[grain].w, tag.soil, now});
}

void Settling::describe(std::vector<Grain>& grains, Step now) const {
  for (const Sinking& grain : sinking_) {
    grains.push_back({.id = grain.id,
                      .at_m = grain.at_m,
                      .radius_m = grain.radius_m,
                      .soil = grain.soil,
                      .presence = 1 - static_cast<float>(now - grain.since) / (sinking_steps + 1)});
  }
}

void Settling::forget_sunk(Step now) {
  std::erase_if(sinking_, [&](const Sinking& grain) { return now - grain.since >= sinking_steps; });
}

}  // namespace berm
