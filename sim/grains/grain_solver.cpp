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

void size_memory(PairMemory& memory, std::size_t grains, std::uint32_t pairs) {
  memory.start.resize(grains + 1);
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
  choose_substeps(count);
  find_contacts(grains, find_walls, phase_ended);

  // A negative radius keeps a spare grain from touching anything, itself included.
  grains.places.resize(count + slab_count_, {0, 0, 0, -1});
  grains.speeds.resize(count + slab_count_, {0, 0, 0, 1});
  grains.grips.resize(count + slab_count_);
  solve(grains);
  grains.resize(count);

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
  grid_.sort(grains, static_cast<float>(margin_in_grains * grain_m_));
  slab_count_ = grid_.slabs.size();
  if (slabs_.size() < slab_count_) slabs_.resize(slab_count_);
  for (std::size_t index = 0; index < slab_count_; ++index) {
    slabs_[index].range = grid_.slabs[index];
    slabs_[index].spare = static_cast<std::uint32_t>(grains.size() + index);
  }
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
  const auto pass = [&](auto pair_kernel, const std::function<void(Slab&)>& then) {
    for (const std::size_t parity : {0, 1}) {
      for_slabs(parity, 2, [&](Slab& slab) { pair_kernel(slab.pair_blocks, grains, soft); });
    }
    for_slabs(0, 1, then);
  };

  places_before_ = grains.places;
  speeds_before_ = grains.speeds;
  pass(kernels_.start_pairs, [&](Slab& slab) {
    kernels_.start_walls(slab.wall_blocks, grains);
    for (std::uint32_t grain = slab.range.begin; grain < slab.range.end; ++grain) {
      grains.speeds[grain].z -= fall_m_s;
    }
  });
  for (int substep = 1; substep <= substeps_; ++substep) {
    pass(kernels_.solve_pairs, [&](Slab& slab) {
      kernels_.solve_walls(slab.wall_blocks, grains, soft);
      kernels_.advance(grains, slab.range, soft.substep_s);
    });
    pass(kernels_.relax_pairs, [&](Slab& slab) {
      kernels_.relax_walls(slab.wall_blocks, grains, soft,
                           static_cast<float>(substep) * soft.substep_s);
      if (substep < substeps_) kernels_.repeat_change(grains, slab.range, speeds_before_.data());
    });
  }
}

void GrainSolver::remember(GrainSet& grains) {
  std::vector<std::uint32_t> pair_offsets{0};
  std::vector<std::uint32_t> wall_offsets{0};
  for (const Slab& slab : std::span(slabs_).first(slab_count_)) {
    pair_offsets.push_back(pair_offsets.back() + slab.pairs.count);
    wall_offsets.push_back(wall_offsets.back() + slab.walls.size());
  }
  size_memory(pair_memory_, grains.size(), pair_offsets.back());
  wall_memory_.first.resize(grains.size());
  wall_memory_.entries.resize(wall_offsets.back());
  for_slabs(0, 1, [&](Slab& slab) {
    const auto index = static_cast<std::size_t>(&slab - slabs_.data());
    slab.remember_pairs(pair_memory_, pair_offsets[index]);
    slab.remember_walls(wall_memory_, wall_offsets[index]);
    for (std::uint32_t grain = slab.range.begin; grain < slab.range.end; ++grain) {
      grains.tags[grain].solved_as = grain;
    }
  });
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
