#include "render/lighting/shadows.h"

#include <osg/CullFace>

#include "render/cameras/camera.h"
#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/gl/pass_order.h"
#include "render/gl/texture_units.h"

namespace berm {

namespace {

int side_px(Quality quality) { return by_quality(quality, 768, 1536, 2048); }

}  // namespace

void Shadows::define(Shaders& shaders, Quality quality) {
  shaders.constant("shadow_side_px", side_px(quality));
}

Shadows::Shadows(const Vec3& to_light, const Shaders& shaders, Quality quality,
                 const Layers& layers, osg::StateSet& state)
    : light_from_world_(Camera::looking(Vec3::Zero(), -to_light, 0).view_from_world().linear()),
      side_px_(side_px(quality)) {
  const osg::ref_ptr maps = make_target(GL_DEPTH_COMPONENT24, osg::Texture::LINEAR);
  maps->setTextureSize(2 * side_px_, side_px_);
  maps->setShadowComparison(true);
  bind_texture(state, "shadow_maps", shadow_unit, maps);

  // Clearing a whole texture is much quicker than clearing each half.
  const osg::ref_ptr clearing = make_pass(clear_shadows_order);
  clearing->attach(osg::Camera::DEPTH_BUFFER, maps);
  clearing->setViewport(0, 0, 2 * side_px_, side_px_);
  clearing->setClearMask(GL_DEPTH_BUFFER_BIT);
  node_->addChild(clearing);

  const osg::ref_ptr casting = shaders.program("lighting/caster.vert", "lighting/caster.frag");
  for (int map = 0; map < 2; ++map) {
    passes_[map] = make_pass(shadow_order);
    passes_[map]->attach(osg::Camera::DEPTH_BUFFER, maps);
    passes_[map]->setViewport(map * side_px_, 0, side_px_, side_px_);
    passes_[map]->addChild(layers.casters);
    node_->addChild(passes_[map]);
    passes_[map]->getOrCreateStateSet()->setAttribute(casting);
    passes_[map]->getStateSet()->setAttributeAndModes(new osg::CullFace(osg::CullFace::FRONT));
  }
  passes_[0]->addChild(layers.near_casters);
}

void Shadows::follow(const Vec3& centre_m, double radius_m, osg::StateSet& state) {
  constexpr double wide_m = 48;
  // Room along the light for the long shadows of a low sun.
  constexpr double reach_m = 110;
  const std::array radii_m{radius_m, std::max(wide_m, 2 * radius_m)};
  const std::array names{"near_from_world", "far_from_world"};
  osg::Vec2f texels_m;
  for (int map = 0; map < 2; ++map) {
    const double half_m = radii_m[map];
    const double texel_m = 2 * half_m / side_px_;
    const Vec3 snapped_m = (light_from_world_ * centre_m / texel_m).array().round() * texel_m;
    Pose view = Pose::Identity();
    view.linear() = light_from_world_;
    view.translation() = -snapped_m;
    passes_[map]->setViewMatrix(to_osg(view));
    passes_[map]->setProjectionMatrixAsOrtho(-half_m, half_m, -half_m, half_m, -reach_m, reach_m);

    const Eigen::Affine3d to_map = Eigen::Translation3d(0, 0, 0.5) *
                                   Eigen::Scaling(1 / half_m, 1 / half_m, -0.5 / reach_m) * view;
    set_uniform(state, names[map], osg::Matrixf(to_osg(to_map.matrix())));
    texels_m[map] = static_cast<float>(texel_m);
  }
  set_uniform(state, "shadow_texel_m", texels_m);
}

}  // namespace berm
