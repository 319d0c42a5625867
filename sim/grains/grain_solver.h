#pragma once

#include <functional>
#include <span>
#include <vector>

#include "sim/core/phase.h"
#include "sim/frame/scene.h"
#include "sim/grains/slab.h"
#include "sim/grains/wave.h"

namespace berm {

/// Appends the wall contacts of some grains. It may be called on any thread, while others
/// step the grains outside its range.
using WallFinder = std::function<void(const GrainSet&, GrainRange, std::vector<WallContact>&)>;

/// Steps non-rotating spheres with friction and cohesion, against each other and against walls.
/// The result does not depend on the number of threads or on the width of the vectors.
class GrainSolver {
 public:
  /// `weight` is the share of gravity that acts, which is 0 for packing grains.
  GrainSolver(const Site& site, int threads, double weight = 1);

  /// Reorders the grains, so indices hold only until the next step.
  void step(GrainSet& grains, const WallFinder& find_walls, const PhaseListener& phase_ended);

  /// The contacts of the step just taken, with their forces.
  template <class Visit>
  void for_each_wall(Visit visit) const {
    for (const std::vector<WallContact>& walls : std::span(walls_).first(slab_count_)) {
      for (const WallContact& wall : walls) visit(wall);
    }
  }

  /// Where the grains were when it began.
  [[nodiscard]] std::span<const Record> places_before() const { return places_before_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(substeps_, memory_);
  }

 private:
  void choose_substeps(std::size_t count);
  void fill(GrainSet& grains, GrainRange range);
  void add_searches(std::vector<Stage>& stages, GrainSet& grains, const WallFinder& find_walls,
                    const PhaseListener& stage_ended);
  void add_passes(std::vector<Stage>& stages, GrainSet& grains);
  void sign_off(GrainSet& grains, std::size_t index);
  Slab& slab(std::size_t index) { return slabs_[index % slabs_.size()]; }

  Wave wave_;
  GrainKernels kernels_ = grain_kernels();
  double gravity_m_s2_;
  double grain_m_;
  double weight_;
  int substeps_ = 0;
  ContactMemory memory_;

  // Kept between steps only for their storage.
  NeighbourGrid grid_;
  ContactMemory next_memory_;
  std::vector<Slab> slabs_;  ///< Those within the wave, in a ring that stays in the cache.
  std::vector<std::vector<WallContact>> walls_;  ///< By slab.
  std::size_t slab_count_ = 0;
  std::vector<Record> places_before_;
};

}  // namespace berm
