#include "render/filters.h"

#include "render/gl/layers.h"
#include "render/gl/pass.h"

namespace berm {

osg::ref_ptr<osg::Group> filter(const Shaders& shaders, const char* fragment,
                                osg::Texture2D* picture, osg::Node* area) {
  osg::ref_ptr group = drawn_with(shaders.program("finish/screen.vert", fragment));
  group->getStateSet()->setMode(GL_DEPTH_TEST, osg::StateAttribute::OFF);
  bind_texture(*group->getStateSet(), "picture", 0, picture);
  group->addChild(area);
  return group;
}

osg::ref_ptr<osg::Texture2D> Filters::add(PassOrder order, osg::Group* filter, GLint format,
                                          int divisor) {
  osg::ref_ptr target = make_target(format, osg::Texture::LINEAR);
  const osg::ref_ptr pass = make_pass(order);
  pass->attach(osg::Camera::COLOR_BUFFER0, target);
  pass->addChild(filter);
  node_->addChild(pass);
  divisors_.push_back(divisor);
  return target;
}

void Filters::resize(Size scene) {
  for (unsigned i = 0; i < divisors_.size(); ++i) {
    const auto part = [&](int length) { return (length + divisors_[i] - 1) / divisors_[i]; };
    resize_pass(*node_->getChild(i)->asCamera(), {part(scene.width), part(scene.height)});
  }
}

}  // namespace berm
