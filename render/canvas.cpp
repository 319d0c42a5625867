#include "render/canvas.h"

#include <algorithm>
#include <osg/BlendFunc>
#include <osg/ColorMask>
#include <osg/Depth>
#include <osg/FrameBufferObject>

#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/gl/pass_order.h"

namespace berm {
namespace {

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
      colour_(make_target(scene_format(quality), osg::Texture::LINEAR)),
      depth_(make_target(GL_DEPTH24_STENCIL8_EXT, osg::Texture::NEAREST)),
      smoothed_(make_picture()),
      scene_pass_(make_pass(scene_order)),
      overlay_pass_(make_pass(overlay_order)),
      finish_pass_(make_pass(finish_order)),
      screen_(filter(shaders, "finish/scale.frag", smoothed_, covers_.open())) {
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
  finish_pass_->addChild(filter(shaders, "finish/develop.frag", colour_, covers_.open()));
  if (quality == Quality::high) add_glare(shaders, *finish_pass_->getOrCreateStateSet());
  node_->addChild(filters_.node());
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
  const osg::ref_ptr raw =
      filters_.add(occlusion_order,
                   filter(shaders, "finish/occlusion.frag", depth_, covers_.open()), GL_RG32F, 2);
  const osg::ref_ptr open = filters_.add(
      occlusion_order, filter(shaders, "finish/even_out.frag", raw, covers_.open()), GL_R8, 2);
  const osg::ref_ptr darken = filter(shaders, "finish/darken.frag", open, covers_.open());
  darken->getStateSet()->setRenderBinDetails(occlusion_bin, "RenderBin");
  overlay.addChild(darken);
}

void Canvas::add_glare(const Shaders& shaders, osg::StateSet& developing) {
  constexpr float brighter_than_sunlit_paint = 1.2F;
  constexpr int first_divisor = 4;
  std::vector<osg::ref_ptr<osg::Texture2D>> levels{colour_};
  for (int divisor = first_divisor; divisor <= 32 * first_divisor; divisor *= 2) {
    const osg::ref_ptr halving =
        filter(shaders, "finish/glare.frag", levels.back(), covers_.open());
    set_uniform(*halving->getStateSet(), "glare_from",
                divisor == first_divisor ? brighter_than_sunlit_paint : 0.0F);
    levels.push_back(filters_.add(glare_order, halving, GL_RGBA16F_ARB, divisor));
  }
  const osg::ref_ptr gathering =
      filter(shaders, "finish/gather_glare.frag", levels.at(2), covers_.open());
  bind_texture(*gathering->getStateSet(), "wider", 1, levels.at(4));
  bind_texture(*gathering->getStateSet(), "widest", 2, levels.back());
  bind_texture(developing, "glare", 1,
               filters_.add(glare_order, gathering, GL_RGBA16F_ARB, 2 * first_divisor));
}

Size Canvas::scene_size(Size picture, View view, std::optional<double> pixels) const {
  if (view != View::final) return picture;
  const auto shown = static_cast<double>(picture.pixels());
  const double scale = std::sqrt(pixels.value_or(usual_pixels(quality_, shown)) / shown);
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
  filters_.resize(scene);

  // A buffer under inspection is shown on black, exactly as it is.
  const bool inspecting = view != View::final;
  overlay_pass_->setClearMask(inspecting ? GL_COLOR_BUFFER_BIT : 0);
  show(*finish_pass_, !inspecting);
  screen_->getStateSet()->setTextureAttribute(0, inspecting ? colour_ : smoothed_);
}

}  // namespace berm
