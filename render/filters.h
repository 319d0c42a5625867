#pragma once

#include <osg/Camera>
#include <osg/Texture2D>
#include <vector>

#include "render/core/picture.h"
#include "render/gl/pass_order.h"
#include "render/gl/shaders.h"

namespace berm {

/// Draws a fragment shader, whose sampler `picture` is given, over a mesh of clip space.
osg::ref_ptr<osg::Group> filter(const Shaders& shaders, const char* fragment,
                                osg::Texture2D* picture, osg::Node* area);

/// Passes that each filter one picture into another, at a fraction of the scene's size.
class Filters {
 public:
  /// It is drawn after those of its order that were added before it. Returns its target.
  osg::ref_ptr<osg::Texture2D> add(PassOrder order, osg::Group* filter, GLint format, int divisor);

  [[nodiscard]] osg::Node* node() const { return node_; }
  void resize(Size scene);

 private:
  osg::ref_ptr<osg::Group> node_ = new osg::Group;
  std::vector<int> divisors_;
};

}  // namespace berm
