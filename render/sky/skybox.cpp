#include "render/sky/skybox.h"

#include "render/gl/convert.h"
#include "render/gl/layers.h"
#include "render/gl/pass.h"
#include "render/sky/sheet.h"

namespace berm {
namespace {

constexpr int panels_round = 12;
/// Low quality draws the scene 360 pixels high. This is a little finer than the cab's view then.
constexpr double texels_per_rad = 400;
/// Room for the filter, and for a star that lies on an edge.
constexpr double margin_texels = 4;
constexpr int after_weather = 1;

}  // namespace

Skybox::Skybox(osg::Node* layers, std::span<const Cone> planets, const Shaders& shaders)
    : planets_(planets.begin(), planets.end()) {
  const osg::ref_ptr program = shaders.program("sky/skybox.vert", "sky/skybox.frag");
  const double half_width = std::tan(pi / panels_round);
  const std::array heights{std::tan(radians(lowest_sky_deg)), 0.45, 1.0};
  for (int side = 0; side < panels_round; ++side) {
    const Vec3 facing = at_height(heading_vector(2 * pi * side / panels_round), 0);
    for (std::size_t row = 0; row + 1 < heights.size(); ++row) {
      add_panel(facing, {Vec2(-half_width, heights.at(row)), Vec2(half_width, heights.at(row + 1))},
                layers, program);
    }
  }
  const Vec2 lid = Vec2::Constant(std::hypot(1, half_width));
  add_panel(Vec3::UnitZ(), {-lid, lid}, layers, program);
  quads_->getOrCreateStateSet()->setMode(GL_BLEND, osg::StateAttribute::OFF);
}

void Skybox::add_panel(const Vec3& facing, const Eigen::AlignedBox2d& tangents, osg::Node* layers,
                       osg::Program* program) {
  const Vec2 half = tangents.sizes() / 2 + Vec2::Constant(margin_texels / texels_per_rad);
  const Eigen::Matrix3d axes = facing_axes(facing);
  Eigen::Matrix3d sky_from_panel;
  sky_from_panel << axes.col(0) * half.x(), axes.col(1) * half.y(),
      axes * at_height(tangents.center(), -1);

  const Eigen::Array2i texels = (2 * half * texels_per_rad).cast<int>();
  const osg::ref_ptr texture = make_target(GL_RGBA8, osg::Texture::LINEAR);
  const osg::ref_ptr pass = make_pass(after_weather);
  pass->attach(osg::Camera::COLOR_BUFFER, texture);
  resize_pass(*pass, {texels.x(), texels.y()});
  pass->addChild(layers);
  Eigen::Matrix4d clip_from_sky = Eigen::Matrix4d::Zero();
  clip_from_sky.topLeftCorner<3, 3>() = sky_from_panel.inverse();
  clip_from_sky.row(3) = clip_from_sky.row(2);
  set_sky_view(*pass->getOrCreateStateSet(), clip_from_sky, {texels.x(), texels.y()});
  painting_->addChild(pass);

  const osg::ref_ptr quad = make_screen_quad(program);
  bind_texture(*quad->getStateSet(), "panel", 0, texture);
  set_matrix(*quad->getStateSet(), "sky_from_panel", sky_from_panel);
  // All but half of the margin, so that neighbours overlap and leave no crack.
  const Eigen::Array2f shown = 1 - margin_texels / texels.cast<float>();
  set_uniform(*quad->getStateSet(), "panel_shown", osg::Vec2f(shown.x(), shown.y()));
  quads_->addChild(quad);

  Cone cone{sky_from_panel.col(2).normalized()};
  for (const double up : {-1, 1}) {
    const Vec3 corner = (sky_from_panel * Vec3(1, up, 1)).normalized();
    cone.radius_rad = std::max(cone.radius_rad, std::acos(cone.axis.dot(corner)));
  }
  panels_.push_back({cone, pass, quad});
}

void Skybox::forget() {
  for (Panel& panel : panels_) panel.painted = false;
}

bool Skybox::update(const Camera& camera, Size size, double shown_s, int most_new) {
  int new_ones = 0;
  for (Panel& panel : panels_) {
    PlanetSet seen = 0;
    for (std::size_t index = 0; index < planets_.size(); ++index) {
      const Cone& planet = planets_[index];
      if (planet.overlaps(panel.cone) && planet.in_view(camera, size))
        seen |= PlanetSet{1} << index;
    }
    const PlanetSet stale = panel.shown_s == shown_s ? seen & ~panel.fresh : seen;
    const bool in_view = panel.cone.in_view(camera, size);
    const bool repaint = in_view && (panel.painted ? stale != 0 : ++new_ones <= most_new);
    show(*panel.quad, in_view);
    show(*panel.pass, repaint);
    if (!repaint) continue;
    panel.painted = true;
    panel.shown_s = shown_s;
    panel.fresh = seen;
  }
  return new_ones <= most_new;
}

}  // namespace berm
