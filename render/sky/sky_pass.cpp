#include "render/sky/sky_pass.h"

#include <osg/BlendFunc>
#include <osg/Depth>

#include "render/gl/convert.h"
#include "render/sky/backdrop.h"
#include "render/sky/sky_light.h"

namespace berm {

SkyPass::SkyPass(const Sky& sky, const Shaders& shaders, Quality quality) {
  layers_->addChild(make_backdrop(sky, shaders, quality));
  for (const Planet& planet : sky.planets) {
    const PlanetDisc& disc = planets_.emplace_back(planet, sky.to_sun, shaders, quality);
    layers_->addChild(disc.node());
    node_->addChild(disc.weather_node());
  }
  const bool has_air = sky.air_density_kg_m3 > 0;
  if (has_air && sky.clouds > 0 && quality != Quality::low) {
    layers_->addChild(make_clouds(sky, shaders));
  }
  node_->addChild(layers_);
  node_->setCullingActive(false);

  osg::StateSet& state = *layers_->getOrCreateStateSet();
  state.setRenderBinDetails(render_bin, "TraversalOrderBin");
  state.setAttribute(new osg::Depth(osg::Depth::LEQUAL, 0, 1, /*writeMask=*/false));
  state.setAttributeAndModes(
      new osg::BlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE));
  state.setMode(GL_CULL_FACE, osg::StateAttribute::OFF);
  set_air_uniforms(state, sky);
  // Light from space crosses the haze of so many metres at ground level, from straight above.
  constexpr double air_column_m = 160;
  set_uniform(state, "air_depth", static_cast<float>(sky_light(sky).haze_per_m * air_column_m));
}

void SkyPass::update(const Camera& camera, Size size, double time_s) {
  osg::StateSet& state = *layers_->getStateSet();
  const Eigen::Matrix4d clip_from_sky =
      camera.clip_from_view(size.aspect()) * Pose(camera.view_from_world().linear()).matrix();
  set_uniform(state, "clip_from_sky", osg::Matrixf(to_osg(clip_from_sky)));
  set_uniform(state, "sky_size_px",
              osg::Vec2f(static_cast<float>(size.width), static_cast<float>(size.height)));
  constexpr double cloud_drift_per_s = 0.0002;
  set_uniform(state, "cloud_shift", static_cast<float>(std::fmod(time_s * cloud_drift_per_s, 1)));
  for (PlanetDisc& planet : planets_) {
    if (planet.update(camera, size, time_s)) ++weather_draws_;
  }
}

void set_air_uniforms(osg::StateSet& state, const Sky& sky) {
  const SkyColours air = air_colours(sky);
  set_uniform(state, "air_zenith", to_osg(air.zenith));
  set_uniform(state, "air_horizon", to_osg(air.horizon));
  set_uniform(state, "air_glow", to_osg(air.glow));
  set_uniform(state, "air_to_sun", to_osg(sky.to_sun));
}

}  // namespace berm
