#pragma once

#include "render/cameras/camera.h"
#include "render/core/picture.h"
#include "render/soil/crowding.h"
#include "render/soil/fines.h"
#include "render/soil/rocks.h"

namespace berm {

/// A grain as soil/splat.vert reads it.
struct Splat {
  Vec3f at_m = Vec3f::Zero();
  float radius_m = 0;

  float seed = 0;
  float soil = 0;
  float raggedness = 0;  ///< How much of its outline may be missing.
  float openness = 1;

  Vec3f ground_normal = Vec3f::UnitZ();
  float clearance_m = 0;
};

/// A grain as soil/splat_caster.vert reads it.
struct Disc {
  Vec3f at_m = Vec3f::Zero();
  float radius_m = 0;
};

/// Decides what stands for each grain in a picture, and leaves out those that others hide.
class GrainShapes {
 public:
  GrainShapes(const Scene& scene, Quality quality);

  void update(const Frame& frame, const Camera& camera, Size size, const Vec3& to_light);

  [[nodiscard]] const Mesh<Splat>& splats() const { return splats_; }
  [[nodiscard]] const std::vector<Rock>& rocks() const { return rocks_; }
  [[nodiscard]] const Mesh<Disc>& casters() const { return casters_; }
  [[nodiscard]] const Mesh<Speck>& specks() const { return fines_.specks(); }

  /// Round the splats and rocks: x and y from -1 to 1 over the picture, and z in metres ahead.
  [[nodiscard]] const Eigen::AlignedBox3f& extent() const { return extent_; }

 private:
  void add(const Grain& grain, float radius_m, float alone, const Footing& footing,
           const Surroundings& surroundings);
  void add_slab(const Grain& grain, const Surroundings& surroundings);

  const Scene& scene_;
  Quality quality_;
  Crowding crowding_;
  Fines fines_;
  Mesh<Splat> splats_;
  std::vector<Rock> rocks_;
  Mesh<Disc> casters_;
  Eigen::AlignedBox3f extent_;
};

}  // namespace berm
