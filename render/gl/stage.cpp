#include "render/gl/stage.h"

#include <osg/ContextData>
#include <osg/GLObjects>
#include <osg/Notify>
#include <stdexcept>
#include <string>
#include <utility>

namespace berm {
namespace {

/// OpenSceneGraph reports a failure as a warning and draws on without the part that failed.
class Failures : public osg::NotifyHandler {
 public:
  void notify(osg::NotifySeverity severity, const char* message) override {
    if (severity <= osg::WARN) text_ += message;
  }

  void raise() {
    if (!text_.empty()) throw std::runtime_error("OpenGL failed: " + std::exchange(text_, {}));
  }

 private:
  std::string text_;
};

Failures& failures() {
  static const osg::ref_ptr<Failures> handler = new Failures;
  return *handler;
}

}  // namespace

Stage::Stage() {
  osg::setNotifyHandler(&failures());
  view_->setDefaults(osgUtil::SceneView::NO_SCENEVIEW_LIGHT);
  view_->setGlobalStateSet(new osg::StateSet);
  view_->setFrameStamp(new osg::FrameStamp);
  view_->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
  view_->setCullingMode(osg::CullSettings::VIEW_FRUSTUM_SIDES_CULLING);
  view_->setActiveUniforms(0);
  camera().setClearMask(0);
  state().setMode(GL_DEPTH_TEST, osg::StateAttribute::ON);

  osg::State& gl = *view_->getState();
  gl.setContextID(osg::ContextData::createNewContextID());
  gl.setUseModelViewAndProjectionUniforms(true);
  gl.setUseVertexAttributeAliasing(true);
}

Stage::~Stage() {
  osg::State& gl = *view_->getState();
  view_->releaseAllGLObjects();
  osg::deleteAllGLObjects(gl.getContextID());
  osg::ContextData::decrementContextIDUsageCount(gl.getContextID());
}

void Stage::draw(Size size) {
  view_->setViewport(0, 0, size.width, size.height);
  view_->cull();
  view_->draw();

  // Leave the context as it was found, for whatever draws over the picture.
  osg::State& gl = *view_->getState();
  gl.disableAllVertexArrays();
  gl.unbindVertexBufferObject();
  gl.unbindElementBufferObject();
  gl.apply();
  failures().raise();
}

}  // namespace berm
