#pragma once

#include <osg/Camera>
#include <osg/Texture2D>

#include "render/core/view.h"
#include "render/gl/batch.h"
#include "render/gl/layers.h"
#include "render/gl/shaders.h"
#include "render/soil/grain_shapes.h"

namespace berm {

/// Draws grains as a screen-space mesh: splats and rocks go into three buffers, the depth is
/// blurred, and the result is lit over the scene. Splats are tested against the scene's own depth,
/// and mark its stencil, so every later pass touches only the pixels where soil is really seen.
class SoilMesh {
 public:
  SoilMesh(const Scene& scene, const Shaders& shaders, Quality quality, osg::Texture2D* scene_depth,
           const Layers& layers);

  /// The passes that fill its buffers.
  [[nodiscard]] osg::Group* passes() const { return passes_; }

  /// Comes before update(). It leaves the scene graph alone, so it can be done on another thread.
  void shape(const Frame& frame, const Camera& camera, Size size, const Vec3& to_light) {
    shapes_.update(frame, camera, size, to_light);
  }
  void update(const Camera& camera, Size size, View view);

  /// The blurred depth of the last picture, in metres ahead of the camera; 0 where no soil is seen.
  [[nodiscard]] Raster<float> read_depth_m(unsigned context) const;

 private:
  void add_splat_pass(const Shaders& shaders, Quality quality, osg::Texture2D* scene_depth);
  void add_blur_passes(const Shaders& shaders, osg::Texture2D* scene_depth);
  void add_overlays(const Shaders& shaders, osg::Group& overlay);

  GrainShapes shapes_;
  Batch splats_;
  Batch rocks_;
  Batch casters_;
  Batch specks_;

  osg::ref_ptr<osg::Texture2D> raw_depth_;
  osg::ref_ptr<osg::Texture2D> uv_;
  osg::ref_ptr<osg::Texture2D> normal_;
  osg::ref_ptr<osg::Texture2D> depth_;

  osg::ref_ptr<osg::StateSet> state_ = new osg::StateSet;
  osg::ref_ptr<osg::Group> passes_ = new osg::Group;
  osg::ref_ptr<osg::Node> surface_;
  osg::ref_ptr<osg::Node> inspection_;
  bool any_seen_ = false;
};

}  // namespace berm
