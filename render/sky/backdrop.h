#pragma once

#include <osg/Node>

#include "render/gl/shaders.h"
#include "sim/frame/sky.h"

namespace berm {

/// What lies behind the planets, in the order of drawing: air, galaxy, stars and sun.
osg::ref_ptr<osg::Node> make_backdrop(const Sky& sky, const Shaders& shaders);

/// High streaks of cloud, which pass in front of them. They drift by the uniform `cloud_shift`.
osg::ref_ptr<osg::Node> make_clouds(const Sky& sky, const Shaders& shaders);

}  // namespace berm
