#pragma once

#include <optional>
#include <osg/Camera>
#include <osg/Texture2D>

#include "render/cameras/camera.h"
#include "render/core/picture.h"
#include "render/core/view.h"
#include "render/covers.h"
#include "render/filters.h"
#include "render/gl/layers.h"
#include "render/gl/shaders.h"

namespace berm {

/// The targets that a scene is drawn into, and the passes that take it from them to the screen.
class Canvas {
 public:
  Canvas(const Shaders& shaders, Quality quality, const Layers& layers);

  /// Goes under the camera that draws to the screen.
  [[nodiscard]] osg::Node* node() const { return node_; }
  /// With a stencil.
  [[nodiscard]] osg::Texture2D* depth() const { return depth_; }

  /// The size at which the scene is drawn for a picture. `pixels` is as Aids::scene_pixels.
  [[nodiscard]] Size scene_size(Size picture, View view, std::optional<double> pixels) const;

  void update(const Camera& camera, Size scene, View view,
              std::span<const Eigen::AlignedBox2d> covered);

 private:
  void add_occlusion(const Shaders& shaders, osg::Group& overlay);
  void add_glare(const Shaders& shaders, osg::StateSet& developing);
  void add_shortcuts(const Shaders& shaders, osg::Group& opaque);

  Quality quality_;
  Covers covers_;
  Filters filters_;
  osg::ref_ptr<osg::Texture2D> colour_;
  osg::ref_ptr<osg::Texture2D> depth_;
  osg::ref_ptr<osg::Texture2D> smoothed_;
  osg::ref_ptr<osg::Camera> scene_pass_;
  osg::ref_ptr<osg::Camera> overlay_pass_;
  osg::ref_ptr<osg::Camera> finish_pass_;
  osg::ref_ptr<osg::Node> screen_;
  osg::ref_ptr<osg::Group> node_ = new osg::Group;
};

}  // namespace berm
