#include "render/gl/stage.h"

#include <osg/ContextData>
#include <osg/GLObjects>
#include <osg/Notify>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace berm {
namespace {

/// OpenSceneGraph reports a failure and draws on without the part that failed. A shader that does
/// not compile is a warning, but a program that does not link or a refused target is only a notice.
class Failures : public osg::NotifyHandler {
 public:
  void notify(osg::NotifySeverity severity, const char* message) override {
    const std::string_view words = message;
    text_ += words;
    failed_ = failed_ || severity <= osg::WARN || words.starts_with("glLinkProgram") ||
              words.find("FBO setup failed") != std::string_view::npos;
  }

  void raise() {
    const std::string text = std::exchange(text_, {});
    if (std::exchange(failed_, false)) throw std::runtime_error("OpenGL failed: " + text);
  }

 private:
  std::string text_;
  bool failed_ = false;
};

Failures& failures() {
  static const osg::ref_ptr<Failures> handler = new Failures;
  return *handler;
}

}  // namespace

Stage::Stage() {
  osg::setNotifyHandler(&failures());
  osg::setNotifyLevel(osg::NOTICE);
  view_->setDefaults(osgUtil::SceneView::NO_SCENEVIEW_LIGHT);
  view_->setGlobalStateSet(new osg::StateSet);
  view_->setFrameStamp(new osg::FrameStamp);
  view_->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
  view_->setCullingMode(osg::CullSettings::VIEW_FRUSTUM_SIDES_CULLING);
  view_->setActiveUniforms(0);
  camera().setClearMask(0);
  state().setMode(GL_DEPTH_TEST, osg::StateAttribute::ON);
  // Dithering may round a byte either way, and loose soil keeps its material in one. It starts on,
  // and OpenSceneGraph takes every mode to start off, so setMode would do nothing.
  glDisable(GL_DITHER);

  osg::State& gl = *view_->getState();
  gl.setContextID(osg::ContextData::createNewContextID());
  gl.setUseModelViewAndProjectionUniforms(true);
  gl.setUseVertexAttributeAliasing(true);
  // With immutable storage, it would not pass on the order of a texture's bytes.
  gl.initializeExtensionProcs();
  gl.get<osg::GLExtensions>()->isTextureStorageEnabled = false;
}

Stage::~Stage() {
  osg::State& gl = *view_->getState();
  view_->releaseAllGLObjects();
  osg::deleteAllGLObjects(gl.getContextID());
  osg::ContextData::decrementContextIDUsageCount(gl.getContextID());
}

void Stage::draw(Size size, int left_px) {
  view_->setViewport(left_px, 0, size.width, size.height);
  view_->cull();
  view_->draw();

  // Leave the context as it was found, for whatever draws over the picture and for the next Stage.
  osg::State& gl = *view_->getState();
  gl.disableAllVertexArrays();
  gl.unbindVertexBufferObject();
  gl.unbindElementBufferObject();
  gl.apply();
  gl.setActiveTextureUnit(0);
  failures().raise();
}

}  // namespace berm
