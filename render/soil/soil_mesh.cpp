#include "render/soil/soil_mesh.h"

#include <osg/Depth>
#include <osg/Stencil>

#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/gl/pass_order.h"

namespace berm {
namespace {

/// Of a splat, a rock or a puff of dust.
constexpr float largest_radius_m = 1.5F;

osg::ref_ptr<osg::Texture2D> ball_sprite(Quality quality) {
  constexpr int side = 128;
  osg::ref_ptr image = new osg::Image;
  image->allocateImage(side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const Vec2 across = Vec2(column + 0.5, row + 0.5) * 2 / side - Vec2::Ones();
      const Vec3 point = at_height(across, std::sqrt(std::max(1 - across.squaredNorm(), 0.0)));
      image->setColor({to_osg(Vec3((point.array() + 1 + 1.0 / 255) / 2)), 1}, column, row);
    }
  }
  osg::ref_ptr sprite =
      make_target(GL_RGBA8, quality == Quality::low ? osg::Texture::NEAREST : osg::Texture::LINEAR);
  sprite->setImage(image);
  return sprite;
}

/// Draws over the pixels that splats and rocks have marked, and no others.
osg::ref_ptr<osg::Geometry> over_soil(const Shaders& shaders, const std::string& fragment) {
  osg::ref_ptr quad = make_screen_quad(shaders.program("soil/area.vert", fragment));
  osg::ref_ptr marked = new osg::Stencil;
  marked->setFunction(osg::Stencil::EQUAL, 1, 1);
  marked->setWriteMask(0);
  quad->getStateSet()->setAttributeAndModes(marked);
  quad->getStateSet()->setMode(GL_DEPTH_TEST, osg::StateAttribute::OFF);
  return quad;
}

}  // namespace

SoilMesh::SoilMesh(const Scene& scene, const Shaders& shaders, Quality quality,
                   osg::Texture2D* scene_depth, const Layers& layers)
    : shapes_(scene, quality),
      rocks_(rock_mesh(quality)),
      raw_depth_(make_target(GL_R32F, osg::Texture::NEAREST)),
      uv_(make_target(GL_RGBA16, osg::Texture::NEAREST)),
      normal_(make_target(GL_RGBA8, osg::Texture::NEAREST)),
      depth_(make_target(GL_R32F, osg::Texture::NEAREST)) {
  passes_->setStateSet(state_);
  add_splat_pass(shaders, quality, scene_depth);
  add_blur_passes(shaders, scene_depth);
  add_overlays(shaders, *layers.overlay);

  const osg::ref_ptr casters =
      drawn_with(shaders.program("soil/splat_caster.vert", "soil/splat_caster.frag"));
  casters->addChild(casters_.node());
  (quality == Quality::low ? layers.near_casters : layers.casters)->addChild(casters);
}

void SoilMesh::add_splat_pass(const Shaders& shaders, Quality quality,
                              osg::Texture2D* scene_depth) {
  const osg::ref_ptr pass = make_pass(splat_order);
  pass->attach(osg::Camera::COLOR_BUFFER0, raw_depth_);
  pass->attach(osg::Camera::COLOR_BUFFER1, uv_);
  pass->attach(osg::Camera::COLOR_BUFFER2, normal_);
  pass->attach(osg::Camera::PACKED_DEPTH_STENCIL_BUFFER, scene_depth);
  osg::ref_ptr mark = new osg::Stencil;
  mark->setFunction(osg::Stencil::ALWAYS, 1, 1);
  mark->setStencilPassAndDepthPassOperation(osg::Stencil::REPLACE);
  pass->getOrCreateStateSet()->setAttributeAndModes(mark);

  const osg::ref_ptr splats = drawn_with(shaders.program("soil/splat.vert", "soil/splat.frag"));
  bind_texture(*splats->getStateSet(), "ball_sprite", 0, ball_sprite(quality));
  splats->addChild(splats_.node());
  const osg::ref_ptr rocks =
      drawn_with(shaders.program("soil/rock.vert", "soil/rock_in_soil.frag"), stone_bin);
  rocks->addChild(rocks_.node());
  pass->addChild(splats);
  pass->addChild(rocks);
  passes_->addChild(pass);
}

void SoilMesh::add_blur_passes(const Shaders& shaders, osg::Texture2D* scene_depth) {
  const auto add = [&](PassOrder order, osg::Vec2f direction, osg::Texture2D* from,
                       osg::Texture2D* to) {
    const osg::ref_ptr quad = over_soil(shaders, "soil/blur.frag");
    bind_texture(*quad->getStateSet(), "depths", 0, from);
    set_uniform(*quad->getStateSet(), "direction", direction);
    const osg::ref_ptr pass = make_pass(order);
    pass->attach(osg::Camera::COLOR_BUFFER0, to);
    pass->attach(osg::Camera::PACKED_DEPTH_STENCIL_BUFFER, scene_depth);
    pass->addChild(quad);
    passes_->addChild(pass);
  };
  const osg::ref_ptr half_blurred = make_target(GL_R32F, osg::Texture::NEAREST);
  add(blur_across_order, {1, 0}, raw_depth_, half_blurred);
  add(blur_up_order, {0, 1}, half_blurred, depth_);
}

void SoilMesh::add_overlays(const Shaders& shaders, osg::Group& overlay) {
  surface_ = over_soil(shaders, "soil/surface.frag");
  inspection_ = over_soil(shaders, "soil/inspect.frag");
  const osg::ref_ptr lit = new osg::Group;
  for (osg::Node* quad : {surface_.get(), inspection_.get()}) {
    osg::StateSet& state = *quad->getStateSet();
    state.setRenderBinDetails(loose_bin, "RenderBin");
    bind_texture(state, "depths", 0, depth_);
    bind_texture(state, "raw_depths", 1, raw_depth_);
    bind_texture(state, "uvs", 2, uv_);
    bind_texture(state, "normals", 3, normal_);
    lit->addChild(quad);
  }
  const osg::ref_ptr fines =
      drawn_with(shaders.program("soil/fines.vert", "soil/fines.frag"), fines_bin);
  fines->addChild(specks_.node());
  lit->addChild(fines);
  lit->setStateSet(state_);
  overlay.addChild(lit);
}

void SoilMesh::update(const Camera& camera, Size size, View view) {
  splats_.fill(shapes_.splats(), largest_radius_m);
  rocks_.repeat(shapes_.rocks(), largest_radius_m);
  casters_.fill(shapes_.casters(), largest_radius_m);
  specks_.fill(shapes_.specks(), largest_radius_m);

  const Eigen::AlignedBox3f& extent = shapes_.extent();
  any_seen_ = !extent.isEmpty();
  show(*passes_, any_seen_);
  show(*surface_, any_seen_ && view == View::final);
  show(*inspection_, any_seen_ && view != View::final);
  if (view != View::final) show(*specks_.node(), false);
  set_uniform(*state_, "view", static_cast<int>(view));
  set_uniform(*state_, "soil_area",
              osg::Vec4f(extent.min().x(), extent.min().y(), extent.max().x(), extent.max().y()));
  set_uniform(*state_, "soil_depths_m", osg::Vec2f(extent.min().z(), extent.max().z()));
  for (unsigned i = 0; i < passes_->getNumChildren(); ++i) {
    osg::Camera& pass = *passes_->getChild(i)->asCamera();
    pass.setClearMask(GL_COLOR_BUFFER_BIT);
    pass.setClearColor({0, 0, 0, 0});
    aim_pass(pass, camera, size);
  }
}

Raster<float> SoilMesh::read_depth_m(unsigned context) const {
  const Size size{depth_->getTextureWidth(), depth_->getTextureHeight()};
  std::vector<float> depths_m(size.pixels());
  if (any_seen_) {
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    depth_->getTextureObject(context)->bind();
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RED, GL_FLOAT, depths_m.data());
    glBindTexture(GL_TEXTURE_2D, bound);
  }
  for (float& depth_m : depths_m) depth_m = std::abs(depth_m);
  return from_bottom_up(size, depths_m);
}

}  // namespace berm
