#pragma once

#include <array>
#include <osg/Camera>

#include "render/gl/layers.h"
#include "render/gl/shaders.h"
#include "sim/core/geometry.h"

namespace berm {

/// The key light's shadows: a sharp map round the work and a wide one beyond it. Both follow the
/// work and not the camera, in whole texels, so their edges do not crawl.
class Shadows {
 public:
  /// The constants of lighting/shadow.glsl.
  static void define(Shaders& shaders, Quality quality);

  /// Gives lighting/shadow.glsl its uniforms in `state`. Only faces turned from the light cast
  /// shadows, so open ground costs nothing.
  Shadows(const Vec3& to_light, const Shaders& shaders, Quality quality, const Layers& layers,
          osg::StateSet& state);

  /// Its passes.
  [[nodiscard]] osg::Node* node() const { return node_; }

  /// The sharp map covers a ball; the wide one has the same centre.
  void follow(const Vec3& centre_m, double radius_m, osg::StateSet& state);

 private:
  Eigen::Matrix3d light_from_world_;
  int side_px_;
  std::array<osg::ref_ptr<osg::Camera>, 2> passes_;
  osg::ref_ptr<osg::Group> node_ = new osg::Group;
};

}  // namespace berm
