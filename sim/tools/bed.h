#pragma once

#include <functional>
#include <memory>

#include "sim/bodies/bodies.h"
#include "sim/core/solver_names.h"
#include "sim/ground/slump.h"
#include "sim/tools/load.h"

namespace berm {

/// A container with a heightfield of its own, in which its load settles. The load slides when tilt
/// and acceleration make it too steep, and what slides over the rim falls as grains.
class Bed {
 public:
  Bed(const ShellShape& shape, const Grid& load_grid, Link link, std::uint16_t owner,
      const Site& site, const Bodies& bodies);
  ~Bed();
  Bed(const Bed&) = delete;
  Bed& operator=(const Bed&) = delete;

  /// Soil, settled or not, and boulders and pipes.
  [[nodiscard]] Grams load_g() const;
  /// In the bed's frame.
  [[nodiscard]] Vec3 load_centre_m() const;
  [[nodiscard]] const Ground& ground() const { return ground_; }
  [[nodiscard]] Ground& ground() { return ground_; }
  [[nodiscard]] Plating& plating() { return *plating_; }
  [[nodiscard]] const Plating& plating() const { return *plating_; }

  /// Takes the whole load off the site at the next step.
  void haul_away() { hauling_ = true; }
  [[nodiscard]] bool is_hauling() const { return hauling_; }
  [[nodiscard]] Grams hauled_g() const { return hauled_ + hauled_objects_; }
  [[nodiscard]] Grams hauled_soil_g() const { return hauled_; }
  /// The boulders and pipes in it, which bear on it by their own contacts. Call it before
  /// before_bodies().
  void set_objects(const Load& objects) { objects_ = objects; }

  /// Whether a point in its frame is over its floor.
  [[nodiscard]] bool is_over(const Vec3f& local_m) const { return over_m_.contains(local_m); }
  /// Of its rim, or of its settled load at a point where that is higher.
  [[nodiscard]] double top_at_m(const Vec2& local_m) const;

  /// `held` tells whether a tool holds up a point of the site: a bucket over the bed keeps its
  /// load.
  void before_bodies(Bodies& bodies, GrainSet& grains,
                     const std::function<bool(const Vec3&)>& held);
  void find_walls(const GrainSet& grains, GrainRange range, std::vector<WallContact>& walls) const;
  /// Last in the step: slides the load, spills it and weighs it.
  void slide(GrainMill& mill, Ground& site_ground, const Ceilings& ceilings);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(*plating_, ground_, settled_, weighed_revision_, felt_gravity_m_s2_, tilt_, hauling_,
            hauled_, objects_, hauled_objects_);
  }

 private:
  void spill(GrainMill& mill, Ground& site_ground, const Ceilings& ceilings);
  void weigh();

  ShellShape shape_;
  std::unique_ptr<Plating> plating_;
  Eigen::AlignedBox3f over_m_;
  Ground ground_;
  std::unique_ptr<GroundWalls> walls_;
  Slump slump_;
  Load settled_;
  std::uint64_t weighed_revision_ = 0;

  Vec3 felt_gravity_m_s2_;
  Vec2 tilt_ = Vec2::Zero();  ///< At which the load was last tried.
  bool hauling_ = false;
  Grams hauled_ = 0;
  Load objects_;
  Grams hauled_objects_ = 0;
};

}  // namespace berm
