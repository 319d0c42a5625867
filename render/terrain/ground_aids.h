#pragma once

#include <osg/Texture2D>

#include "render/core/aids.h"
#include "render/gl/layers.h"
#include "render/gl/shaders.h"
#include "render/terrain/terrain.h"
#include "sim/frame/frame.h"

namespace berm {

/// Cut and fill colours and the coach's target. Each is the ground's own mesh drawn again within a
/// rectangle, so it follows every scrape and costs nothing anywhere else.
class GroundAids {
 public:
  GroundAids(const Grid& grid, const Shaders& shaders, const Layers& layers);

  /// After the terrain has been updated.
  void update(const Terrain& terrain, const Frame& frame, const Aids& aids);

 private:
  /// Over the cells round a tile, as far as any machine reaches from it.
  void sample_design(int tile, const Aids& aids);

  Grid grid_;
  osg::ref_ptr<osg::Group> grade_;
  osg::ref_ptr<osg::Group> target_;
  osg::ref_ptr<osg::Texture2D> design_;
  std::optional<int> sampled_tile_;
  Eigen::AlignedBox2d designed_m_;
};

}  // namespace berm
