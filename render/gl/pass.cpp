#include "render/gl/pass.h"

#include <osg/FrameBufferObject>

#include "render/gl/convert.h"

namespace berm {

void make_target_of(osg::Texture& target, GLint format, osg::Texture::FilterMode filter) {
  const bool depth = format == GL_DEPTH_COMPONENT16 || format == GL_DEPTH_COMPONENT24;
  target.setInternalFormat(format);
  target.setSourceFormat(depth ? GL_DEPTH_COMPONENT : GL_RGBA);
  target.setSourceType(GL_FLOAT);
  if (format == GL_DEPTH24_STENCIL8_EXT) {
    target.setSourceFormat(GL_DEPTH_STENCIL_EXT);
    target.setSourceType(GL_UNSIGNED_INT_24_8_EXT);
  }
  target.setResizeNonPowerOfTwoHint(false);
  target.setFilter(osg::Texture::MIN_FILTER, filter);
  target.setFilter(osg::Texture::MAG_FILTER, filter);
  target.setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
  target.setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);
}

osg::ref_ptr<osg::Texture2D> make_target(GLint format, osg::Texture::FilterMode filter) {
  osg::ref_ptr target = new osg::Texture2D;
  make_target_of(*target, format, filter);
  return target;
}

osg::ref_ptr<osg::Camera> make_pass(int order) {
  osg::ref_ptr pass = new osg::Camera;
  pass->setRenderOrder(osg::Camera::PRE_RENDER, order);
  pass->setRenderTargetImplementation(osg::Camera::FRAME_BUFFER_OBJECT);
  pass->setImplicitBufferAttachmentMask(0, 0);
  pass->setReferenceFrame(osg::Transform::ABSOLUTE_RF);
  pass->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
  pass->setCullingMode(osg::CullSettings::VIEW_FRUSTUM_SIDES_CULLING);
  pass->setClearMask(0);
  pass->setViewport(0, 0, 0, 0);
  return pass;
}

void resize_pass(osg::Camera& pass, Size size) {
  const osg::Viewport& viewport = *pass.getViewport();
  if (viewport.width() == size.width && viewport.height() == size.height) return;
  pass.setViewport(0, 0, size.width, size.height);
  for (auto& [buffer, attachment] : pass.getBufferAttachmentMap()) {
    auto* target = dynamic_cast<osg::Texture2D*>(attachment._texture.get());
    if (target == nullptr) continue;
    // Another pass may share it, and have sized it already.
    if (Size{target->getTextureWidth(), target->getTextureHeight()} == size) continue;
    target->setTextureSize(size.width, size.height);
    target->dirtyTextureObject();
  }
  pass.dirtyAttachmentMap();
}

void aim_pass(osg::Camera& pass, const Camera& camera, Size size) {
  resize_pass(pass, size);
  pass.setViewMatrix(to_osg(camera.view_from_world()));
  pass.setProjectionMatrix(to_osg(camera.clip_from_view(size.aspect())));
}

void set_view(osg::StateSet& state, const Camera& camera, Size size, double time_s) {
  const Pose view = camera.view_from_world();
  set_uniform(state, "view_from_world", osg::Matrixf(to_osg(view)));
  set_uniform(state, "world_from_view", osg::Matrixf(to_osg(view.inverse())));
  set_uniform(state, "clip_from_view", osg::Matrixf(to_osg(camera.clip_from_view(size.aspect()))));
  set_uniform(state, "eye_m", to_osg(Vec3(camera.pose.translation())));
  set_uniform(state, "picture_px", osg::Vec2f(osg::Vec2d(size.width, size.height)));
  set_uniform(state, "focal_px", static_cast<float>(camera.focal_px(size.height)));
  set_uniform(state, "time_s", static_cast<float>(time_s));
}

osg::ref_ptr<osg::Geometry> make_screen_quad(osg::Program* program) {
  osg::ref_ptr corners = new osg::Vec3Array;
  corners->asVector() = {{-1, -1, 0}, {1, -1, 0}, {-1, 1, 0}, {1, 1, 0}};
  osg::ref_ptr quad = new osg::Geometry;
  quad->setUseDisplayList(false);
  quad->setUseVertexBufferObjects(true);
  quad->setVertexArray(corners);
  quad->addPrimitiveSet(new osg::DrawArrays(GL_TRIANGLE_STRIP, 0, 4));
  quad->setCullingActive(false);
  quad->getOrCreateStateSet()->setAttribute(program);
  return quad;
}

void bind_texture(osg::StateSet& state, const char* sampler, int unit, osg::Texture* texture) {
  state.setTextureAttribute(unit, texture);
  state.addUniform(new osg::Uniform(sampler, unit));
}

}  // namespace berm
