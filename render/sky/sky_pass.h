#pragma once

#include <osg/Group>
#include <vector>

#include "render/sky/backdrop.h"
#include "render/sky/planet_disc.h"
#include "render/sky/skybox.h"

namespace berm {

/// Draws a sky wherever nothing else has been drawn: after the opaque things, at the far plane.
/// At low quality it goes through a Skybox, and its clouds stand still.
class SkyPass {
 public:
  SkyPass(const Sky& sky, const Shaders& shaders, Quality quality);

  [[nodiscard]] osg::Node* node() const { return node_; }

  /// The same sky, with its sun elsewhere or another haze.
  void relight(const Sky& sky);

  /// Once before each picture that draws node(). If that `follows_last`, a Skybox is painted a
  /// panel at a time, and the sky is drawn without it meanwhile.
  void update(const Camera& camera, Size size, double time_s, bool follows_last = false);

  /// How many times a live texture has been drawn.
  [[nodiscard]] int weather_draws() const { return weather_draws_; }

 private:
  osg::ref_ptr<osg::Group> node_ = new osg::Group;
  osg::ref_ptr<osg::Group> layers_ = new osg::Group;
  osg::ref_ptr<osg::Group> direct_ = new osg::Group;  ///< The layers, drawn into the scene.
  Backdrop backdrop_;
  std::vector<PlanetDisc> planets_;
  std::optional<Skybox> skybox_;
  double still_s_ = 0;  ///< How long the skybox shows one moment.
  bool relit_ = false;  ///< Since the last picture.
  int weather_draws_ = 0;
};

/// What sky/air.glsl needs.
void set_air_uniforms(osg::StateSet& state, const Sky& sky);

}  // namespace berm
