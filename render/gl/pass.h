#pragma once

#include <osg/Camera>
#include <osg/Geometry>
#include <osg/Texture2D>

#include "render/cameras/camera.h"
#include "render/core/picture.h"
#include "render/core/quality.h"

namespace berm {

/// A texture to draw into, clamped at its edges and with no mip-maps. `format` is a sized one, such
/// as GL_RGBA8, GL_R32F or GL_DEPTH_COMPONENT24.
osg::ref_ptr<osg::Texture2D> make_target(GLint format, osg::Texture::FilterMode filter);
/// The same for a texture of any shape.
void make_target_of(osg::Texture& target, GLint format, osg::Texture::FilterMode filter);

/// The format of the scene's colours, and of a mirror's.
inline GLint scene_format(Quality quality) {
  return has_float_target(quality) ? GL_RGBA16F_ARB : GL_RGBA8;
}

/// A camera that draws into the targets attached to it, before the one above it does, and after
/// passes of a lower order. It clears nothing until it is told to.
osg::ref_ptr<osg::Camera> make_pass(int order);

/// Sets the size of a pass and of its targets. It costs nothing if that is their size already.
void resize_pass(osg::Camera& pass, Size size);

/// Sizes a pass, and has it see what a camera sees.
void aim_pass(osg::Camera& pass, const Camera& camera, Size size);

/// The uniforms of view.glsl.
void set_view(osg::StateSet& state, const Camera& camera, Size size, double time_s);

/// A square from -1 to 1 in x and y, at attribute 0, that is never culled.
osg::ref_ptr<osg::Geometry> make_screen_quad(osg::Program* program);

/// Binds a texture to a unit, and the sampler of that name to the same.
void bind_texture(osg::StateSet& state, const char* sampler, int unit, osg::Texture* texture);

}  // namespace berm
