#pragma once

#include "render/gl/layers.h"
#include "render/lighting/depth_maps.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// The machines' lamps. Each costs time at every pixel, so on a crowded site only the seat's and
/// those nearest the eye shine, and only the first few of those cast shadows.
class WorkLights {
 public:
  /// How many shine.
  static int count(const Scene& scene, Quality quality);
  /// The constants of lighting/lamps.glsl.
  static void define(Shaders& shaders, const Scene& scene, Quality quality);

  /// Gives lighting/lamps.glsl its uniforms in `state`. It keeps a reference to that and the scene.
  WorkLights(const Scene& scene, const Shaders& shaders, Quality quality, const Layers& layers,
             osg::StateSet& state);

  /// Its passes.
  [[nodiscard]] osg::Node* node() const { return maps_.node(); }

  /// `brightness` is from 0 to 1.
  void update(const Frame& frame, const Vec3& eye_m, double brightness);

  /// A software renderer runs both sides of a branch, so every lit shader has one form with lamps
  /// and one without. This chooses between them.
  void turn(bool on);

 private:
  const Scene& scene_;
  osg::StateSet& state_;
  Quality quality_;
  int shining_;
  int shadowed_;
  DepthMaps maps_;
};

}  // namespace berm
