#include "render/lighting/shadows.h"

#include <osg/Sampler>

#include "render/cameras/camera.h"
#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/gl/texture_units.h"

namespace berm {
namespace {

constexpr int sharp_map = 0;
constexpr int wide_map = 1;
/// Room along the light, each way, for the long shadows of a low sun.
constexpr double along_light_m = 110;

int shadow_side_px(Quality quality) { return by_quality(quality, 768, 1280, 2048); }

}  // namespace

void Shadows::define(Shaders& shaders, Quality quality) {
  shaders.constant("shadow_side_px", shadow_side_px(quality));
  shaders.constant("shadow_depth_m", 2 * along_light_m);
}

Shadows::Shadows(const Shaders& shaders, Quality quality, const Layers& layers,
                 osg::StateSet& state)
    : quality_(quality), state_(state), maps_(2, shadow_side_px(quality), shaders) {
  bind_texture(state, "shadow_maps", shadow_unit, maps_.texture());
  bind_texture(state, "shadow_depths", shadow_depth_unit, maps_.texture());
  const osg::ref_ptr uncompared = new osg::Sampler;
  uncompared->setShadowTextureMode(osg::Texture::NONE);
  uncompared->setFilter(osg::Texture::MIN_FILTER, osg::Texture::NEAREST);
  uncompared->setFilter(osg::Texture::MAG_FILTER, osg::Texture::NEAREST);
  state.setTextureAttribute(shadow_depth_unit, uncompared);

  maps_.pass(sharp_map).addChild(layers.casters);
  maps_.pass(sharp_map).addChild(layers.near_casters);
  maps_.pass(wide_map).addChild(layers.casters);
}

void Shadows::follow(const std::optional<Vec3>& to_light, const Vec3& centre_m, double radius_m,
                     bool follows_last) {
  show(*node(), to_light.has_value());
  if (!to_light || !follows_last) wide_lasts_ = 0;
  if (!to_light) return;
  aim(sharp_map, *to_light, centre_m, radius_m);

  const bool due = wide_lasts_-- == 0;
  show(maps_.pass(wide_map), due);
  if (!due) return;
  constexpr double wide_m = 48;
  aim(wide_map, *to_light, centre_m, std::max(wide_m, 2 * radius_m));
  wide_lasts_ = by_quality(quality_, 3, 2, 0);
}

void Shadows::aim(int map, const Vec3& to_light, const Vec3& centre_m, double radius_m) {
  const double texel_m = 2 * radius_m / shadow_side_px(quality_);
  Pose view = Camera::looking(Vec3::Zero(), -to_light, 0).view_from_world();
  view.translation() = -(view.linear() * centre_m / texel_m).array().round() * texel_m;
  maps_.pass(map).setViewMatrix(to_osg(view));
  maps_.pass(map).setProjectionMatrixAsOrtho(-radius_m, radius_m, -radius_m, radius_m,
                                             -along_light_m, along_light_m);

  const Eigen::Affine3d to_map = Eigen::Translation3d(0, 0, 0.5) *
                                 Eigen::Scaling(1 / radius_m, 1 / radius_m, -0.5 / along_light_m) *
                                 view;
  set_uniform(state_, map == sharp_map ? "near_from_world" : "far_from_world",
              osg::Matrixf(to_osg(to_map.matrix())));
  texels_m_[map] = static_cast<float>(texel_m);
  set_uniform(state_, "shadow_texel_m", texels_m_);
}

}  // namespace berm
