#include "render/sky/sky_pass.h"

#include <limits>
#include <osg/BlendFunc>
#include <osg/Depth>
#include <utility>

#include "render/gl/convert.h"
#include "render/gl/layers.h"
#include "render/sky/sheet.h"
#include "render/sky/sky_light.h"

namespace berm {
namespace {

/// Light from straight overhead crosses as much haze as lies in this distance at ground level.
constexpr double air_column_m = 90;
/// In a larger picture a Skybox would look blurred.
constexpr int tallest_boxed_px = 500;
constexpr double cloud_drift_per_s = 0.0002;

void draw_last_at_far_plane(osg::StateSet& state) {
  state.setRenderBinDetails(sky_bin, "TraversalOrderBin");
  state.setAttribute(new osg::Depth(osg::Depth::LEQUAL, 0, 1, /*writeMask=*/false));
  state.setMode(GL_CULL_FACE, osg::StateAttribute::OFF);
}

/// How long it takes the fastest thing in the sky to move by half a pixel at 720p; a second at
/// most.
double still_for_s(const Sky& sky) {
  constexpr double px_per_deg = 12;
  double still_s = 1;
  for (const Planet& planet : sky.planets) {
    const double px_s = radians(std::abs(planet.spin_deg_s)) * planet.diameter_deg / 2 * px_per_deg;
    still_s = std::min(still_s, 0.5 / px_s);
    if (planet.kind == PlanetKind::gas) still_s = std::min(still_s, 1 / planet.wind);
  }
  return still_s;
}

}  // namespace

SkyPass::SkyPass(const Sky& sky, const Shaders& shaders, Quality quality)
    : backdrop_(sky, shaders) {
  layers_->addChild(backdrop_.node());
  std::vector<Cone> cones;
  for (const Planet& planet : sky.planets) {
    const PlanetDisc& disc = planets_.emplace_back(planet, shaders, quality);
    layers_->addChild(disc.node());
    node_->addChild(disc.weather_node());
    cones.push_back(disc.cone());
  }
  if (sky.air_density_kg_m3 > 0 && sky.clouds > 0) layers_->addChild(make_clouds(sky, shaders));

  osg::StateSet& state = *layers_->getOrCreateStateSet();
  draw_last_at_far_plane(state);
  state.setAttributeAndModes(
      new osg::BlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE));
  set_uniform(state, "cloud_shift", 0.0F);

  node_->setCullingActive(false);
  if (quality == Quality::low) {
    skybox_.emplace(layers_, cones, shaders);
    still_s_ = still_for_s(sky);
    draw_last_at_far_plane(*skybox_->panels()->getOrCreateStateSet());
    node_->addChild(skybox_->painting());
    node_->addChild(skybox_->panels());
  }
  direct_->addChild(layers_);
  node_->addChild(direct_);
  relight(sky);
}

void SkyPass::relight(const Sky& sky) {
  osg::StateSet& state = *layers_->getStateSet();
  set_air_uniforms(state, sky);
  set_uniform(state, "air_depth", static_cast<float>(sky_light(sky).haze_per_m * air_column_m));
  set_uniform(state, "cloud_light", to_osg(cloud_light(sky)));
  backdrop_.relight(sky);
  for (PlanetDisc& planet : planets_) planet.relight(sky.to_sun);
  if (skybox_) skybox_->forget();
  relit_ = true;
}

void SkyPass::update(const Camera& camera, Size size, double time_s, bool follows_last) {
  set_sky_view(
      *node_->getOrCreateStateSet(),
      camera.clip_from_view(size.aspect()) * Pose(camera.view_from_world().linear()).matrix(),
      size);
  if (skybox_) {
    time_s = std::floor(time_s / still_s_) * still_s_;
    // While the light goes on changing, a panel would be out of date as soon as it was painted.
    const int in_turn = std::exchange(relit_, false) ? 0 : 1;
    const int most_new = follows_last ? in_turn : std::numeric_limits<int>::max();
    const bool small = size.height <= tallest_boxed_px;
    const bool boxed = small && skybox_->update(camera, size, time_s, most_new);
    show(*skybox_->painting(), small);
    show(*skybox_->panels(), boxed);
    show(*direct_, !boxed);
  } else {
    set_uniform(*layers_->getStateSet(), "cloud_shift",
                static_cast<float>(std::fmod(time_s * cloud_drift_per_s, 1)));
  }
  for (PlanetDisc& planet : planets_) {
    if (planet.update(time_s, planet.cone().in_view(camera, size))) ++weather_draws_;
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
