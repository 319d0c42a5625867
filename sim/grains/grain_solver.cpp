#include "sim/grains/grain_solver.h"

#include <utility>

#include "sim/core/portable_math.h"

namespace berm {
namespace {

/// The weight on a grain grows with the size of its heap, and so must the stiffness that bears it:
/// as sqrt(g / d) times the sixth root of the count. This much of that takes one substep.
constexpr double load_per_substep_hz = 12;
constexpr int fewest_substeps = 3;
constexpr int most_substeps = 8;
/// Of a contact, in cycles a substep. Heaps start to tremble at a half.
constexpr double contact_frequency = 0.28;
constexpr double contact_damping = 0.7;
/// In units of sqrt(g d). Grains are cut overlapping, and a faster push would throw them.
constexpr double push_out = 0.6;
/// Moving grains this far apart, in diameters, at mid-step are treated as a pair.
constexpr double margin_in_grains = 0.1;
constexpr double pull_range_in_grains = 0.1;
/// Nothing on a site throws soil this fast, so a grain that goes faster has had a step go wrong.
constexpr float runaway_m_s = 100;

Softness contact_softness(int substeps, double gravity_m_s2, double grain_m) {
  const double substep_s = step_s / substeps;
  constexpr double turn = 2 * pi * contact_frequency;
  constexpr double stiffness = turn * (2 * contact_damping + turn);
  return {.substep_s = static_cast<float>(substep_s),
          .bias_per_s = static_cast<float>(turn / substep_s / (2 * contact_damping + turn)),
          .mass_scale = static_cast<float>(stiffness / (1 + stiffness)),
          .impulse_scale = static_cast<float>(1 / (1 + stiffness)),
          .push_out_m_s = static_cast<float>(push_out * std::sqrt(gravity_m_s2 * grain_m)),
          .pull_range_m = static_cast<float>(pull_range_in_grains * grain_m)};
}

/// Each slab's spare grain has a cache line of its own, as threads write to them.
std::uint32_t spare_of(const GrainSet& grains, std::size_t slab) {
  constexpr std::size_t records_in_line = 4;
  return static_cast<std::uint32_t>(grains.size() + slab * records_in_line);
}

std::size_t slabs_in_cache(std::span<const GrainRange> slabs) {
  constexpr std::uint32_t cached_grains = 40'000;  // About 12 MB.
  constexpr std::size_t fewest = 4;
  std::uint32_t largest = 1;
  for (const GrainRange& slab : slabs) largest = std::max(largest, slab.end - slab.begin);
  return std::max<std::size_t>(fewest, cached_grains / largest);
}

}  // namespace

GrainSolver::GrainSolver(const Site& site, int threads, double weight)
    : wave_(threads), gravity_m_s2_(site.gravity_m_s2), grain_m_(site.grain_m), weight_(weight) {
  memory_.open(0);
  memory_.close();
}

void GrainSolver::step(GrainSet& grains, const WallFinder& find_walls,
                       const PhaseListener& phase_ended) {
  slab_count_ = 0;
  if (grains.empty()) return;
  const std::size_t count = grains.size();
  grid_.sort(grains, {.resting_m = static_cast<float>(gravity_m_s2_ * square(step_s)),
                      .most_m = static_cast<float>(margin_in_grains * grain_m_)});
  const GrainRange hidden_grains = grid_.hidden_grains;
  choose_substeps(hidden_grains.begin);
  slab_count_ = grid_.slabs.size();
  if (walls_.size() < slab_count_) walls_.resize(slab_count_);
  places_before_.resize(count);
  fill(grains, hidden_grains);
  // A negative radius keeps a spare grain from touching anything, itself included.
  const std::size_t with_spares = spare_of(grains, slab_count_);
  grains.places.resize(with_spares, {0, 0, 0, -1});
  grains.speeds.resize(with_spares, {0, 0, 0, 1});
  grains.grips.resize(with_spares);
  next_memory_.open(hidden_grains.begin);
  phase_ended("grain pairs");

  const PhaseListener unheard = [](std::string_view) {};
  const PhaseListener& stage_ended = wave_.is_shared(slab_count_) ? unheard : phase_ended;
  std::vector<Stage> stages;
  add_searches(stages, grains, find_walls, stage_ended);
  add_passes(stages, grains);
  stages.push_back({[&](std::size_t index) {
    slab(index).remember(kernels_, walls_[index], next_memory_);
    sign_off(grains, index);
    stage_ended("grain contacts");
  }});
  const Wave::Extent extent{slab_count_, slabs_in_cache(grid_.slabs)};
  slabs_.resize(std::max(slabs_.size(), wave_.open_slabs(stages, extent)));
  wave_.cross(stages, extent);

  next_memory_.close();
  std::swap(memory_, next_memory_);
  grains.resize(count);
  kernels_.advance(grains, hidden_grains, static_cast<float>(step_s));
  for (std::size_t grain = hidden_grains.begin; grain < count; ++grain) {
    grains.tags[grain].solved_as = GrainTag::unsolved;
  }
  phase_ended("grain contacts");
}

void GrainSolver::choose_substeps(std::size_t count) {
  // A cave-in falls as coarser grains.
  const double diameter_m = std::max(grain_m_, 2.0 * grid_.mean_radius_m);
  const double load_hz =
      std::sqrt(gravity_m_s2_ / diameter_m * portable::cbrt(static_cast<double>(count)));
  const int wanted = std::clamp(static_cast<int>(std::lround(load_hz / load_per_substep_hz)),
                                fewest_substeps, most_substeps);
  if (wanted == substeps_) return;
  const float scale =
      static_cast<float>(std::exchange(substeps_, wanted)) / static_cast<float>(wanted);
  memory_.scale(scale);
}

void GrainSolver::fill(GrainSet& grains, GrainRange range) {
  grid_.fill(grains, range);
  std::copy(grains.places.begin() + range.begin, grains.places.begin() + range.end,
            places_before_.begin() + range.begin);
}

void GrainSolver::add_searches(std::vector<Stage>& stages, GrainSet& grains,
                               const WallFinder& find_walls, const PhaseListener& stage_ended) {
  stages.push_back({[&](std::size_t index) {
    stage_ended("grain contacts");
    fill(grains, grid_.slabs[index]);
    slab(index).open(grains, grid_.slabs[index], spare_of(grains, index));
    stage_ended("grain pairs");
  }});
  stages.push_back({[&](std::size_t index) {
    walls_[index].clear();
    find_walls(grains, grid_.slabs[index], walls_[index]);
    slab(index).pack_walls(grains, walls_[index], memory_.walls);
    stage_ended("grain walls");
  }});
  const auto find_pairs = [&](std::size_t index) {
    const GrainRange next = grid_.slabs[std::min(index + 1, slab_count_ - 1)];
    slab(index).pack_pairs(kernels_, grid_, grains, next.end, memory_.pairs);
    stage_ended("grain pairs");
  };
  stages.push_back({.work = find_pairs, .looks_ahead = true, .in_order = false});
}

// Walls go last in every pass, so that no neighbour pushes a grain back through one.
void GrainSolver::add_passes(std::vector<Stage>& stages, GrainSet& grains) {
  const Softness soft = contact_softness(substeps_, gravity_m_s2_, grain_m_);
  const auto fall_m_s = static_cast<float>(weight_ * gravity_m_s2_ * soft.substep_s);
  const auto start = [&, soft, fall_m_s](std::size_t index) {
    Slab& own = slab(index);
    kernels_.start_pairs(own.pair_blocks, grains, soft, memory_.pairs);
    kernels_.start_walls(own.wall_blocks, grains);
    for (std::uint32_t grain = own.range.begin; grain < own.range.end; ++grain) {
      Record& speed = grains.speeds[grain];
      speed.z -= speed.w > pinned ? fall_m_s : 0;
    }
  };
  const auto solve = [&, soft](std::size_t index) {
    Slab& own = slab(index);
    kernels_.solve_pairs(own.pair_blocks, grains, soft);
    kernels_.solve_walls(own.wall_blocks, grains, soft);
    kernels_.advance(grains, own.range, soft.substep_s);
  };
  stages.push_back({start});
  for (int substep = 1; substep <= substeps_; ++substep) {
    const auto relax = [&, soft, substep](std::size_t index) {
      Slab& own = slab(index);
      kernels_.relax_pairs(own.pair_blocks, grains, soft);
      kernels_.relax_walls(own.wall_blocks, grains, soft,
                           static_cast<float>(substep) * soft.substep_s);
      if (substep < substeps_) kernels_.repeat_change(grains, own.range, own.speeds_before.data());
    };
    stages.push_back({.work = solve, .looks_ahead = true});
    stages.push_back({.work = relax, .looks_ahead = true});
  }
}

// A grain that has run away, or is NaN, goes back to where it was, at rest and with no past.
void GrainSolver::sign_off(GrainSet& grains, std::size_t index) {
  const GrainRange range = grid_.slabs[index];
  bool any_ran_away = false;
  for (std::uint32_t grain = range.begin; grain < range.end; ++grain) {
    Record& place = grains.places[grain];
    Record& speed = grains.speeds[grain];
    const Eigen::Array4f moved_m_s =
        (place.all() - places_before_[grain].all()) * float{steps_per_second};
    const Eigen::Array4f pace_m_s = moved_m_s.abs() + speed.all().abs();
    if (pace_m_s.head<3>().sum() < 2 * runaway_m_s) {
      grains.tags[grain].solved_as = grain;
      continue;
    }
    any_ran_away = true;
    place = places_before_[grain];
    speed = {.w = inverse_mass_of(grains.tags[grain])};
    grains.tags[grain].solved_as = GrainTag::unsolved;
  }
  if (!any_ran_away) return;
  for (WallContact& wall : walls_[index]) {
    if (grains.tags[wall.grain].solved_as != GrainTag::unsolved) continue;
    wall.force_n.setZero();
    wall.gap_m = 0;
  }
}

}  // namespace berm
