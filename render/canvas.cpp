#include "render/canvas.h"

#include <algorithm>
#include <osg/BlendFunc>
#include <osg/ColorMask>
#include <osg/Depth>
#include <osg/FrameBufferObject>

#include "render/gl/pass.h"
#include "render/gl/pass_order.h"

namespace berm {
namespace {

osg::ref_ptr<osg::Group> filter(const Shaders& shaders, const char* fragment,
                                osg::Texture2D* picture, const Covers& covers) {
  osg::ref_ptr group = drawn_with(shaders.program("finish/screen.vert", fragment));
  group->getStateSet()->setMode(GL_DEPTH_TEST, osg::StateAttribute::OFF);
  bind_texture(*group->getStateSet(), "picture", 0, picture);
  group->addChild(covers.open());
  return group;
}

/// In a window's own order of bytes, a software renderer enlarges it three times as fast.
osg::ref_ptr<osg::Texture2D> make_picture() {
  osg::ref_ptr picture = make_target(GL_RGBA, osg::Texture::LINEAR);
  picture->setSourceFormat(GL_BGRA);
  picture->setSourceType(GL_UNSIGNED_BYTE);
  return picture;
}

/// Sends off what has been drawn so far. A software renderer then fills those pixels on its other
/// threads, while this one goes on to the next vertices.
class Flush : public osg::Drawable {
 public:
  explicit Flush(int bin) {
    setSupportsDisplayList(false);
    setCullingActive(false);
    getOrCreateStateSet()->setRenderBinDetails(bin, "RenderBin");
  }
  void drawImplementation(osg::RenderInfo& /*info*/) const override { glFlush(); }
};

}  // namespace

Canvas::Canvas(const Shaders& shaders, Quality quality, const Layers& layers)
    : quality_(quality),
      colour_(make_target(GL_RGBA8, osg::Texture::LINEAR)),
      depth_(make_target(GL_DEPTH24_STENCIL8_EXT, osg::Texture::NEAREST)),
      smoothed_(make_picture()),
      scene_pass_(make_pass(scene_order)),
      overlay_pass_(make_pass(overlay_order)),
      finish_pass_(make_pass(finish_order)),
      screen_(filter(shaders, "finish/scale.frag", smoothed_, covers_)) {
  for (osg::Camera* pass : {scene_pass_.get(), overlay_pass_.get()}) {
    pass->attach(osg::Camera::COLOR_BUFFER0, colour_);
    pass->attach(osg::Camera::PACKED_DEPTH_STENCIL_BUFFER, depth_);
    pass->getOrCreateStateSet()->setMode(GL_CULL_FACE, osg::StateAttribute::ON);
    pass->setClearColor({0, 0, 0, 1});
    node_->addChild(pass);
  }
  scene_pass_->setClearMask(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  scene_pass_->addChild(layers.opaque);
  scene_pass_->addChild(layers.unmirrored);
  overlay_pass_->addChild(layers.overlay);
  osg::StateSet& blended = *overlay_pass_->getStateSet();
  blended.setAttributeAndModes(
      new osg::BlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE));
  blended.setAttribute(new osg::Depth(osg::Depth::LESS, 0, 1, /*writeMask=*/false));

  if (quality == Quality::low) {
    add_shortcuts(shaders, *layers.unmirrored);
  } else {
    add_occlusion(shaders, *layers.overlay);
  }

  finish_pass_->attach(osg::Camera::COLOR_BUFFER0, smoothed_);
  finish_pass_->addChild(filter(shaders, "finish/smooth_edges.frag", colour_, covers_));
  node_->addChild(finish_pass_);
  node_->addChild(screen_);
}

void Canvas::add_shortcuts(const Shaders& shaders, osg::Group& opaque) {
  const osg::ref_ptr covers =
      drawn_with(shaders.program("finish/screen.vert", "lighting/caster.frag"), cover_bin);
  covers->getStateSet()->setAttribute(new osg::ColorMask(false, false, false, false));
  covers->addChild(covers_.hidden());
  opaque.addChild(covers);
  opaque.addChild(new Flush(after_solids_bin));
  opaque.addChild(new Flush(after_near_ground_bin));
}

void Canvas::add_occlusion(const Shaders& shaders, osg::Group& overlay) {
  const osg::ref_ptr open = make_target(GL_R8, osg::Texture::LINEAR);
  occlusion_pass_ = make_pass(occlusion_order);
  occlusion_pass_->attach(osg::Camera::COLOR_BUFFER0, open);
  occlusion_pass_->addChild(filter(shaders, "finish/occlusion.frag", depth_, covers_));
  node_->addChild(occlusion_pass_);

  const osg::ref_ptr darken = filter(shaders, "finish/darken.frag", open, covers_);
  darken->getStateSet()->setRenderBinDetails(occlusion_bin, "RenderBin");
  overlay.addChild(darken);
}

Size Canvas::scene_size(Size picture, View view) const {
  if (view != View::final) return picture;
  constexpr double low_pixels = 640 * 360;
  constexpr double high_pixels = 2880 * 1620;
  const auto pixels = static_cast<double>(picture.pixels());
  const double scale = by_quality(quality_, std::min(std::sqrt(low_pixels / pixels), 1.0), 1.0,
                                  std::clamp(std::sqrt(high_pixels / pixels), 1.0, 2.0));
  const auto scaled = [&](int length) {
    return std::max(1, static_cast<int>(std::lround(scale * length)));
  };
  return {scaled(picture.width), scaled(picture.height)};
}

void Canvas::update(const Camera& camera, Size scene, View view,
                    std::span<const Eigen::AlignedBox2d> covered) {
  covers_.update(covered.first(quality_ == Quality::low ? covered.size() : 0));
  aim_pass(*scene_pass_, camera, scene);
  aim_pass(*overlay_pass_, camera, scene);
  resize_pass(*finish_pass_, scene);
  if (occlusion_pass_) resize_pass(*occlusion_pass_, scene);

  // A buffer under inspection is shown on black, exactly as it is.
  const bool inspecting = view != View::final;
  overlay_pass_->setClearMask(inspecting ? GL_COLOR_BUFFER_BIT : 0);
  show(*finish_pass_, !inspecting);
  screen_->getStateSet()->setTextureAttribute(0, inspecting ? colour_ : smoothed_);
}

}  // namespace berm
