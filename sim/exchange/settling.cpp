#include "sim/exchange/settling.h"

#include <algorithm>
#include <utility>

#include "sim/exchange/deposit.h"
#include "sim/exchange/heaps.h"

namespace berm {
namespace {

// In the grains' own units of speed, sqrt(g d), and of time, sqrt(d / g).
constexpr double quiet_speed = 0.15;
constexpr double quiet_time = 2;
constexpr Step steps_between_visits = 4;
constexpr int most_quiet_visits = 25;
/// A heap settles when this share of it has rested, with all that is only stirring.
constexpr double rested_share = 0.85;
constexpr double stirring = 4;
constexpr double patch_in_grains = 3;
constexpr Step sinking_steps = 12;
/// A larger heap settles over several steps, from the bottom up, so that it holds up none.
constexpr std::size_t most_grains_per_step = 2500;
/// In place of a count of quiet visits, for a grain whose heap has settled.
constexpr std::uint8_t due = 255;

struct Candidate {
  std::uint32_t grain;
  bool slow;
};

struct DueGrain {
  float z_m;
  std::uint32_t grain;
  const Berth* berth;

  bool operator<(const DueGrain& other) const {
    return z_m < other.z_m || (z_m == other.z_m && grain < other.grain);
  }
};

}  // namespace

Settling::Settling(const Site& site)
    : quiet_m_s_(quiet_speed * std::sqrt(site.gravity_m_s2 * site.grain_m)),
      quiet_visits_(std::min<double>(most_quiet_visits,
                                     quiet_time * std::sqrt(site.grain_m / site.gravity_m_s2) /
                                         seconds(steps_between_visits))),
      patch_m_(static_cast<float>(patch_in_grains * site.grain_m)) {}

void Settling::step(GrainSet& grains, const BerthFinder& berth_of, double haste, Step now) {
  if (!any_due_ && now % steps_between_visits == 0) visit(grains, berth_of, haste);
  if (any_due_) absorb_due(grains, berth_of, now);
}

void Settling::visit(GrainSet& grains, const BerthFinder& berth_of, double haste) {
  const double quiet_m_s = quiet_m_s_ * haste;
  const double rested_visits = quiet_visits_ / haste;
  std::vector<Candidate> candidates;
  std::vector<Cell> patches;
  for (std::uint32_t grain = 0; grain < grains.size(); ++grain) {
    GrainTag& tag = grains.tags[grain];
    const Berth* berth = tag.mass_g > 0 ? berth_of(grain) : nullptr;
    if (berth == nullptr) {
      tag.quiet_visits = 0;
      continue;
    }
    const Vec3f at_m = grains.places[grain].xyz();
    const Vec3f local_m = berth->frame.local_at_end(at_m);
    const float slip_m_s = (grains.speeds[grain].xyz() - berth->frame.velocity_at(local_m)).norm();
    tag.quiet_visits = slip_m_s < quiet_m_s ? std::min(tag.quiet_visits + 1, most_quiet_visits) : 0;
    candidates.push_back({grain, slip_m_s < stirring * quiet_m_s});
    const Eigen::Vector2i patch = (at_m.head<2>() / patch_m_).array().floor().cast<int>();
    patches.push_back({patch.x(), patch.y()});
  }

  // New ground jolts the grains beside it, and they their neighbours, so a heap goes all at once.
  const std::vector<int> heaps = group_into_heaps(patches);
  std::vector<double> votes(candidates.size());
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    const bool rested = grains.tags[candidates[index].grain].quiet_visits >= rested_visits;
    votes[heaps[index]] += (rested ? 1 : 0) - rested_share;
  }
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (votes[heaps[index]] <= 0 || !candidates[index].slow) continue;
    grains.tags[candidates[index].grain].quiet_visits = due;
    any_due_ = true;
  }
}

void Settling::absorb_due(GrainSet& grains, const BerthFinder& berth_of, Step now) {
  std::vector<DueGrain> settling;
  for (std::uint32_t grain = 0; grain < grains.size(); ++grain) {
    if (grains.tags[grain].quiet_visits != due) continue;
    if (const Berth* berth = berth_of(grain)) {
      settling.push_back({berth->frame.local_at_end(grains.places[grain].xyz()).z(), grain, berth});
    } else {
      grains.tags[grain].quiet_visits = 0;
    }
  }
  any_due_ = settling.size() > most_grains_per_step;
  if (any_due_) {
    std::nth_element(settling.begin(), settling.begin() + most_grains_per_step, settling.end());
    settling.resize(most_grains_per_step);
  }
  std::sort(settling.begin(), settling.end());
  for (const DueGrain& each : settling) absorb(grains, each.grain, *each.berth, now);
}

void Settling::absorb(GrainSet& grains, std::uint32_t grain, const Berth& berth, Step now) {
  GrainTag& tag = grains.tags[grain];
  if (tag.mass_g == 0) return;
  const Vec3 at_m = berth.frame.local_at_end(grains.places[grain].xyz()).cast<double>();
  tag.quiet_visits = 0;
  if (!deposit(*berth.ground, at_m, tag.full_radius_m, tag.soil, tag.mass_g, *berth.ceilings))
    return;
  tag.mass_g = 0;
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
  const auto sunk = [&](const Sinking& grain) { return now - grain.since >= sinking_steps; };
  sinking_.erase(sinking_.begin(), std::ranges::find_if_not(sinking_, sunk));
}

}  // namespace berm
