#pragma once

#include <osg/MatrixTransform>

#include "render/gl/layers.h"
#include "render/gl/shaders.h"
#include "render/terrain/cracks.h"
#include "render/terrain/ground_aids.h"
#include "render/terrain/terrain.h"
#include "sim/frame/frame.h"

namespace berm {

/// All settled soil: the site with its landscape, and the load in every bed, drawn alike.
class Grounds {
 public:
  Grounds(const Scene& scene, const Shaders& shaders, Quality quality, const Layers& layers);

  void update(const Scene& scene, const Frame& frame, const Vec3& eye_m, double focal_px,
              const Vec3& to_light, const Aids& aids);

  /// By the last update.
  [[nodiscard]] int chunks_made() const { return site_.chunks_made(); }

 private:
  struct BedLoad {
    Terrain terrain;
    std::vector<osg::ref_ptr<osg::MatrixTransform>> carriers{};  ///< One for each use of it.
  };

  Terrain site_;
  GroundAids aids_;
  Cracks cracks_;
  std::vector<BedLoad> loads_;
};

}  // namespace berm
