#pragma once

#include <vector>

#include "render/core/ground_view.h"
#include "sim/frame/posed.h"

namespace berm {

/// The ground under a point, as a plane.
struct Footing {
  Vec3f normal = Vec3f::UnitZ();
  float clearance_m = 0;  ///< Of the point, along the normal.
  float openness = 1;     ///< A guess at the share of the sky that is seen from there.
};

struct ToolNear {
  double distance_m = 1e3;  ///< From the box round its plates.
  /// Of the plate behind its edge: x runs back from the edge, and z is on the soil's side.
  Eigen::Quaternionf floor = Eigen::Quaternionf::Identity();
};

/// What lies near the grains of a frame: the ground, and the steel that holds them. It keeps
/// references to the frame and the scene.
class Surroundings {
 public:
  Surroundings(const Scene& scene, const Frame& frame);

  [[nodiscard]] Footing footing(const Vec3f& point_m) const;

  [[nodiscard]] ToolNear nearest_tool(const Vec3f& point_m) const;

  /// The solver lets grains sink a little into a plate. This is where one would only touch it.
  [[nodiscard]] Vec3f clear_of_steel(const Vec3f& point_m, float radius_m) const;

  /// The largest ball about a point that shows through no bucket, blade or bed, up to `wanted_m`.
  [[nodiscard]] float room_m(const Vec3f& point_m, float wanted_m) const;

 private:
  struct Shell {
    const ShellShape* shape;
    Pose from_world;
    Eigen::AlignedBox2d bounds_m;
  };

  struct BedLoad {
    Site site;
    const Surface* surface;
    Pose from_world;
  };

  void add_shell(const ShellShape& shape, const Pose& pose);
  /// Calls `visit(distance, unit vector away, thickness)` for the middle of each plate in reach.
  template <class Visit>
  void for_plates_near(const Vec3f& point_m, float reach_m, Visit visit) const;

  GroundView ground_;
  std::vector<BedLoad> loads_;
  std::vector<Shell> shells_;  ///< Tools, and then beds.
  std::size_t tools_ = 0;
};

}  // namespace berm
