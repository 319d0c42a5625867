#pragma once

#include <osg/Group>

#include "render/sky/cone.h"
#include "render/sky/planet_textures.h"

namespace berm {

/// One planet: a flat disc whose shader rebuilds the sphere, and a flat annulus for its rings.
class PlanetDisc {
 public:
  PlanetDisc(const Planet& planet, const Shaders& shaders, Quality quality);

  [[nodiscard]] osg::Node* node() const { return node_; }
  /// With its halo and rings.
  [[nodiscard]] const Cone& cone() const { return cone_; }
  /// The pass that draws its live texture, if it has one.
  [[nodiscard]] osg::Node* weather_node() const {
    return textures_.weather ? textures_.weather->node() : nullptr;
  }

  void relight(const Vec3& to_sun);

  /// Returns whether the next picture will redraw a live texture.
  bool update(double time_s, bool in_view);

 private:
  Cone cone_;
  double longitude_deg_;
  double spin_deg_s_;
  double tiling_;
  PlanetTextures textures_;
  osg::ref_ptr<osg::Group> node_ = new osg::Group;
};

}  // namespace berm
