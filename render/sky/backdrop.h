#pragma once

#include <osg/Geometry>
#include <osg/Group>

#include "render/gl/shaders.h"
#include "sim/frame/sky.h"

namespace berm {

/// What lies behind the planets, in the order of drawing: air, galaxy, stars and sun. All are drawn
/// at every hour, if only as nothing, so that no shader is first compiled when the light changes.
class Backdrop {
 public:
  Backdrop(const Sky& sky, const Shaders& shaders);

  [[nodiscard]] osg::Node* node() const { return node_; }

  /// The same sky at another hour.
  void relight(const Sky& sky);

 private:
  osg::ref_ptr<osg::Group> node_ = new osg::Group;
  osg::ref_ptr<osg::Geometry> stars_;
};

/// High streaks of cloud, which pass in front of them. They drift by the uniform `cloud_shift`, and
/// are lit by `cloud_light`.
osg::ref_ptr<osg::Node> make_clouds(const Sky& sky, const Shaders& shaders);
Vec3f cloud_light(const Sky& sky);

}  // namespace berm
