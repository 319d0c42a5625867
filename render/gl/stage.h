#pragma once

#include <osg/Camera>
#include <osgUtil/SceneView>

#include "render/core/picture.h"

namespace berm {

/// Runs a scene graph in the current OpenGL context, which must outlive it.
class Stage {
 public:
  Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage();

  /// Draws into the context's own framebuffer, after every pass below it. It clears nothing until
  /// it is told to.
  osg::Camera& camera() { return *view_->getCamera(); }

  /// What every pass inherits. The depth test starts on.
  osg::StateSet& state() { return *view_->getGlobalStateSet(); }

  [[nodiscard]] unsigned context() const { return view_->getState()->getContextID(); }

  /// `left_px` from the framebuffer's left edge. Throws if OpenGL refuses a shader or a target.
  void draw(Size size, int left_px = 0);

 private:
  osg::ref_ptr<osgUtil::SceneView> view_ = new osgUtil::SceneView;
};

}  // namespace berm
