#pragma once

#include <optional>

#include "render/gl/layers.h"
#include "render/lighting/depth_maps.h"
#include "sim/core/geometry.h"

namespace berm {

/// The key light's shadows: a sharp map round the work and a wide one beyond it. Both follow the
/// work and not the camera, in whole texels, so their edges do not crawl.
class Shadows {
 public:
  /// The constants of lighting/shadow.glsl.
  static void define(Shaders& shaders, Quality quality);

  /// Gives lighting/shadow.glsl its uniforms in `state`, of which it keeps a reference.
  Shadows(const Shaders& shaders, Quality quality, const Layers& layers, osg::StateSet& state);

  /// Its passes.
  [[nodiscard]] osg::Node* node() const { return maps_.node(); }

  /// The sharp map covers a ball; the wide one has the same centre. In a picture that
  /// `follows_last`, the wide one may be left as it is. With no light, neither is drawn.
  void follow(const std::optional<Vec3>& to_light, const Vec3& centre_m, double radius_m,
              bool follows_last);

 private:
  void aim(int map, const Vec3& to_light, const Vec3& centre_m, double radius_m);

  Quality quality_;
  osg::StateSet& state_;
  DepthMaps maps_;
  osg::Vec2f texels_m_;
  int wide_lasts_ = 0;  ///< For how many more pictures.
};

}  // namespace berm
