#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "sim/core/phase.h"
#include "sim/frame/scene.h"
#include "sim/grains/slab.h"

namespace berm {

/// Appends the wall contacts of some grains. It may be called from several threads at once.
using WallFinder = std::function<void(const GrainSet&, GrainRange, std::vector<WallContact>&)>;

/// Steps non-rotating spheres with friction and cohesion, against each other and against walls.
/// The result does not depend on the number of threads or on the width of the vectors.
class GrainSolver {
 public:
  /// `weight` is the share of gravity that acts, which is 0 for packing grains.
  GrainSolver(const Site& site, int threads, double weight = 1);
  ~GrainSolver();
  GrainSolver(const GrainSolver&) = delete;
  GrainSolver& operator=(const GrainSolver&) = delete;

  /// Reorders the grains, so indices hold only until the next step.
  void step(GrainSet& grains, const WallFinder& find_walls, const PhaseListener& phase_ended);

  /// The contacts of the step just taken, with their forces.
  template <class Visit>
  void for_each_wall(Visit visit) const {
    for (const Slab& slab : std::span(slabs_).first(slab_count_)) {
      for (const WallContact& wall : slab.walls) visit(wall);
    }
  }

  /// Where the grains were when it began.
  [[nodiscard]] std::span<const Record> places_before() const { return places_before_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(substeps_, pair_memory_, wall_memory_);
  }

 private:
  void choose_substeps(std::size_t count);
  void find_contacts(GrainSet& grains, const WallFinder& find_walls,
                     const PhaseListener& phase_ended);
  void solve(GrainSet& grains);
  void remember(GrainSet& grains);
  void sign_off(GrainSet& grains, Slab& slab) const;
  /// Runs work on every `stride`th slab from `first`, on as many threads as there are.
  void for_slabs(std::size_t first, std::size_t stride, const std::function<void(Slab&)>& work);

  struct Threads;
  std::unique_ptr<Threads> threads_;
  GrainKernels kernels_ = grain_kernels();
  double gravity_m_s2_;
  double grain_m_;
  double weight_;
  int substeps_ = 0;
  PairMemory pair_memory_;
  WallMemory wall_memory_;

  // Kept between steps only for their storage.
  NeighbourGrid grid_;
  std::vector<Slab> slabs_;
  std::size_t slab_count_ = 0;
  std::vector<Record> places_before_;
  std::vector<Record> speeds_before_;
};

}  // namespace berm
