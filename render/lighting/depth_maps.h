#pragma once

#include <osg/Camera>
#include <osg/Texture2DArray>

#include "render/gl/shaders.h"

namespace berm {

/// Square shadow maps as the layers of one texture, each with the pass that draws it. Only faces
/// turned from the light are drawn, so open ground costs nothing.
class DepthMaps {
 public:
  DepthMaps(int count, int side_px, const Shaders& shaders);

  [[nodiscard]] osg::Node* node() const { return node_; }
  /// A sampler compares with it.
  [[nodiscard]] osg::Texture* texture() const { return texture_; }
  [[nodiscard]] osg::Camera& pass(int map) const { return *node_->getChild(map)->asCamera(); }

 private:
  osg::ref_ptr<osg::Texture2DArray> texture_ = new osg::Texture2DArray;
  osg::ref_ptr<osg::Group> node_ = new osg::Group;
};

}  // namespace berm
