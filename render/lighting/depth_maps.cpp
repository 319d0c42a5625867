#include "render/lighting/depth_maps.h"

#include <osg/CullFace>

#include "render/gl/pass.h"
#include "render/gl/pass_order.h"

namespace berm {

DepthMaps::DepthMaps(int count, int side_px, const Shaders& shaders) {
  make_target_of(*texture_, GL_DEPTH_COMPONENT16, osg::Texture::LINEAR);
  texture_->setTextureSize(side_px, side_px, count);
  texture_->setShadowComparison(true);

  const osg::ref_ptr casting = shaders.program("lighting/caster.vert", "lighting/caster.frag");
  for (int map = 0; map < count; ++map) {
    const osg::ref_ptr pass = make_pass(shadow_order);
    pass->attach(osg::Camera::DEPTH_BUFFER, texture_, 0, map);
    pass->setViewport(0, 0, side_px, side_px);
    pass->setClearMask(GL_DEPTH_BUFFER_BIT);
    pass->getOrCreateStateSet()->setAttribute(casting);
    pass->getStateSet()->setAttributeAndModes(new osg::CullFace(osg::CullFace::FRONT));
    node_->addChild(pass);
  }
}

}  // namespace berm
