#pragma once

#include <vector>

#include "sim/ground/bearing_capacity.h"
#include "sim/ground/strength.h"
#include "sim/tools/skin.h"

namespace berm {

/// Ground gives only when steel is this far into it, so that what rests on it keeps its footing.
inline constexpr double springiness_m = 0.02;

/// A scale as it lies on the site.
struct PlacedScale {
  Vec3 at_m;
  Vec3 facing;

  PlacedScale(const Scale& scale, const Pose& pose)
      : at_m(pose * scale.at_m), facing(pose.linear() * scale.normal) {
    // Ground has no overhangs, so under a plate that faces up it bears on the other side.
    if (facing.z() > 0.5) facing = -facing;
  }

  /// Whether it presses the ground down, more than it pushes it along.
  [[nodiscard]] bool is_underside() const { return facing.z() < -0.65; }
  /// How far the top of a cell is behind its plane.
  [[nodiscard]] double intrusion_m(const Ground& ground, Cell cell) const {
    return facing.dot(at_m - at_height(ground.grid().centre_m(cell), ground.height(cell)));
  }
};

/// The most that the ground can push on a patch of skin before it yields.
struct PatchCapacity {
  std::size_t patch = 0;
  Vec3 force_n = Vec3::Zero();
  Vec3 centre_m = Vec3::Zero();  ///< In the part's frame.
  double area_m2 = 0;
  Strength strength;
};

/// Finds those of one part: its bearing capacity where it presses down, the passive resistance of
/// the wedge ahead where it pushes along, and between the two where it leans.
class EarthPressure {
 public:
  /// A `track` rolls soil under its undersides, and they load the strata along with its sole.
  EarthPressure(const Ground& ground, std::optional<BearingArea> track)
      : ground_(&ground), track_(track) {}

  /// A patch that `was_pushing` has cleared the cells that it is in, and feels those beyond.
  void add(std::size_t patch, const std::vector<Scale>& scales, const Pose& pose, bool was_pushing);
  /// Of the patches that touch the ground.
  [[nodiscard]] std::vector<PatchCapacity> capacities() const;

 private:
  /// The patches that push one way, and so share a wedge.
  struct Front {
    Vec2 ahead;
    Vec3 foot_m = Vec3::Zero();  ///< The deepest point.
    double deepest_m = 0;
    double shallowest_m = std::numeric_limits<double>::infinity();
    Eigen::AlignedBox1d across_m{};
  };

  struct Touching {
    PatchCapacity bearing;
    double depth_m3 = 0;  ///< Summed over its area.
    std::optional<std::size_t> front{};
  };

  [[nodiscard]] double bearing_pa(Cell cell, double z_m, double depth_m);
  [[nodiscard]] double flanks_of(const Front& front) const;
  std::size_t front_facing(const Vec2& ahead);

  const Ground* ground_;
  std::optional<BearingArea> track_;
  std::vector<Touching> touching_;
  std::vector<Front> fronts_;

  // Bearing pressure is linear in depth, and costly, so it is worked out once for each soil met.
  std::optional<SoilAt> soil_;
  Strength strength_;
  double at_surface_pa_ = 0;
  double per_m_pa_ = 0;
};

/// The lowest of the four cells around a point. Where the grid cannot tell exactly where a cut
/// ends, this gives the tool the benefit of the doubt; on a level floor it is exact.
double lowest_near(const Ground& ground, const Vec2& point_m);

}  // namespace berm
