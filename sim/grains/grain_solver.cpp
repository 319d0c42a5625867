#include "sim/grains/grain_solver.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <utility>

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
/// Grains this far apart, in diameters, at mid-step are treated as a pair.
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

/// The pairs of the even slabs, then those of the odd, and then the rest of each.
struct SolverPass {
  std::function<void(Slab&)> pairs;
  std::function<void(Slab&)> then;
};

/// Gives the same bits as whole passes in turn. A few follow each other across the slabs, as
/// closely as they may, so a slab is fetched from memory once for all of them.
void sweep_in_waves(std::span<const SolverPass> passes, std::span<Slab> slabs) {
  constexpr std::ptrdiff_t passes_per_wave = 3;
  const auto visit = [&](const std::function<void(Slab&)>& work, std::ptrdiff_t slab) {
    if (slab >= 0 && slab < std::ssize(slabs)) work(slabs[slab]);
  };
  while (!passes.empty()) {
    const std::ptrdiff_t depth = std::min(passes_per_wave, std::ssize(passes));
    for (std::ptrdiff_t front = 0; front < std::ssize(slabs) + 2 * depth; front += 2) {
      for (std::ptrdiff_t even = front; const SolverPass& pass : passes.first(depth)) {
        visit(pass.pairs, even);
        visit(pass.pairs, even - 1);
        visit(pass.then, even - 1);
        visit(pass.then, even);
        even -= 2;
      }
    }
    passes = passes.subspan(depth);
  }
}

void size_memory(PairMemory& memory, std::size_t grains, std::uint32_t pairs) {
  memory.start.resize(grains + 1);
  memory.start.front() = 0;
  memory.start.back() = pairs;
  memory.second.resize(pairs);
  memory.second.resize(pairs + widest_vector, 0);
  memory.impulses.resize(pairs + 1);
  memory.impulses.back() = {};
}

}  // namespace

struct GrainSolver::Threads {
  explicit Threads(int count)
      : workers(tbb::global_control::max_allowed_parallelism,
                std::max(count, tbb::info::default_concurrency())),
        arena(count) {}

  tbb::global_control
      workers;  ///< Allows more threads than there are cores, if they are asked for.
  tbb::task_arena arena;
};

GrainSolver::GrainSolver(const Site& site, int threads, double weight)
    : gravity_m_s2_(site.gravity_m_s2), grain_m_(site.grain_m), weight_(weight) {
  if (threads > 1) threads_ = std::make_unique<Threads>(threads);
  size_memory(pair_memory_, 1, 0);
}

GrainSolver::~GrainSolver() = default;

void GrainSolver::step(GrainSet& grains, const WallFinder& find_walls,
                       const PhaseListener& phase_ended) {
  slab_count_ = 0;
  if (grains.empty()) return;
  const std::size_t count = grains.size();
  grid_.sort(grains, static_cast<float>(margin_in_grains * grain_m_));
  choose_substeps(grid_.hidden_grains.begin);
  find_contacts(grains, find_walls, phase_ended);

  // A negative radius keeps a spare grain from touching anything, itself included.
  grains.places.resize(count + slab_count_, {0, 0, 0, -1});
  grains.speeds.resize(count + slab_count_, {0, 0, 0, 1});
  grains.grips.resize(count + slab_count_);
  solve(grains);
  grains.resize(count);
  kernels_.advance(grains, grid_.hidden_grains, static_cast<float>(step_s));
  for (std::size_t grain = grid_.hidden_grains.begin; grain < count; ++grain) {
    grains.tags[grain].solved_as = GrainTag::unsolved;
  }

  remember(grains);
  phase_ended("grain contacts");
}

void GrainSolver::choose_substeps(std::size_t count) {
  const double load_hz =
      std::sqrt(gravity_m_s2_ / grain_m_ * std::cbrt(static_cast<double>(count)));
  const int wanted = std::clamp(static_cast<int>(std::lround(load_hz / load_per_substep_hz)),
                                fewest_substeps, most_substeps);
  if (wanted == substeps_) return;
  const float scale =
      static_cast<float>(std::exchange(substeps_, wanted)) / static_cast<float>(wanted);
  for (Record& impulse : pair_memory_.impulses) impulse = Record::of(impulse.xyz() * scale, 0);
  for (WallMemory::Entry& entry : wall_memory_.entries) entry.impulse *= scale;
}

void GrainSolver::find_contacts(GrainSet& grains, const WallFinder& find_walls,
                                const PhaseListener& phase_ended) {
  slab_count_ = grid_.slabs.size();
  if (slabs_.size() < slab_count_) slabs_.resize(slab_count_);
  for (std::size_t index = 0; index < slab_count_; ++index) {
    slabs_[index].range = grid_.slabs[index];
    slabs_[index].spare = static_cast<std::uint32_t>(grains.size() + index);
  }
  places_before_.resize(grains.size());
  speeds_before_.resize(grains.size());
  const auto fill = [&](GrainRange range) {
    const auto [begin, end] = range;
    if (begin == end) return;
    grid_.fill(grains, range);
    std::copy(&grains.places[begin], grains.places.data() + end, &places_before_[begin]);
    std::copy(&grains.speeds[begin], grains.speeds.data() + end, &speeds_before_[begin]);
  };
  for_slabs(0, 1, [&](Slab& slab) { fill(slab.range); });
  fill(grid_.hidden_grains);
  for_slabs(0, 1, [&](Slab& slab) {
    const auto next = std::min<std::size_t>(&slab - slabs_.data() + 1, slab_count_ - 1);
    kernels_.find_pairs(grid_, slab.range, slab.pairs);
    slab.pack_pairs(kernels_, grains, grid_.slabs[next].end, pair_memory_);
  });
  phase_ended("grain pairs");

  for_slabs(0, 1, [&](Slab& slab) {
    slab.walls.clear();
    find_walls(grains, slab.range, slab.walls);
    slab.pack_walls(grains, wall_memory_);
  });
  phase_ended("grain walls");
}

void GrainSolver::solve(GrainSet& grains) {
  const Softness soft = contact_softness(substeps_, gravity_m_s2_, grain_m_);
  const auto fall_m_s = static_cast<float>(weight_ * gravity_m_s2_ * soft.substep_s);
  // Walls go last in every pass, so that no neighbour pushes a grain back through one.
  std::vector<SolverPass> passes;
  passes.push_back(
      {[&](Slab& slab) { kernels_.start_pairs(slab.pair_blocks, grains, soft, pair_memory_); },
       [&](Slab& slab) {
         kernels_.start_walls(slab.wall_blocks, grains);
         for (std::uint32_t grain = slab.range.begin; grain < slab.range.end; ++grain) {
           Record& speed = grains.speeds[grain];
           speed.z -= speed.w > pinned ? fall_m_s : 0;
         }
       }});
  for (int substep = 1; substep <= substeps_; ++substep) {
    passes.push_back({[&](Slab& slab) { kernels_.solve_pairs(slab.pair_blocks, grains, soft); },
                      [&](Slab& slab) {
                        kernels_.solve_walls(slab.wall_blocks, grains, soft);
                        kernels_.advance(grains, slab.range, soft.substep_s);
                      }});
    passes.push_back({[&](Slab& slab) { kernels_.relax_pairs(slab.pair_blocks, grains, soft); },
                      [&, substep](Slab& slab) {
                        kernels_.relax_walls(slab.wall_blocks, grains, soft,
                                             static_cast<float>(substep) * soft.substep_s);
                        if (substep == substeps_) return;
                        kernels_.repeat_change(grains, slab.range, speeds_before_.data());
                      }});
  }

  if (!threads_) return sweep_in_waves(passes, std::span(slabs_).first(slab_count_));
  for (const SolverPass& pass : passes) {
    for (const std::size_t parity : {0, 1}) for_slabs(parity, 2, pass.pairs);
    for_slabs(0, 1, pass.then);
  }
}

void GrainSolver::remember(GrainSet& grains) {
  std::vector<std::uint32_t> pair_offsets{0};
  std::vector<std::uint32_t> wall_offsets{0};
  for (const Slab& slab : std::span(slabs_).first(slab_count_)) {
    pair_offsets.push_back(pair_offsets.back() + slab.pair_entries());
    wall_offsets.push_back(wall_offsets.back() + slab.walls.size());
  }
  const std::uint32_t solved = grid_.hidden_grains.begin;
  size_memory(pair_memory_, std::max(solved, 1U), pair_offsets.back());
  wall_memory_.first.resize(solved);
  wall_memory_.entries.resize(wall_offsets.back());
  for_slabs(0, 1, [&](Slab& slab) {
    const auto index = static_cast<std::size_t>(&slab - slabs_.data());
    slab.remember_pairs(kernels_, pair_memory_, pair_offsets[index]);
    slab.remember_walls(wall_memory_, wall_offsets[index]);
    sign_off(grains, slab);
  });
}

// A grain that has run away, or is NaN, goes back to where it was, at rest and with no past.
void GrainSolver::sign_off(GrainSet& grains, Slab& slab) const {
  bool any_ran_away = false;
  for (std::uint32_t grain = slab.range.begin; grain < slab.range.end; ++grain) {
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
  for (WallContact& wall : slab.walls) {
    if (grains.tags[wall.grain].solved_as != GrainTag::unsolved) continue;
    wall.force_n.setZero();
    wall.gap_m = 0;
  }
}

void GrainSolver::for_slabs(std::size_t first, std::size_t stride,
                            const std::function<void(Slab&)>& work) {
  if (!threads_ || first + stride >= slab_count_) {
    for (std::size_t index = first; index < slab_count_; index += stride) work(slabs_[index]);
    return;
  }
  threads_->arena.execute([&] {
    tbb::parallel_for(
        first, slab_count_, stride, [&](std::size_t index) { work(slabs_[index]); },
        tbb::static_partitioner());
  });
}

}  // namespace berm
