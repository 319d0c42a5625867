#include "render/mirrors.h"

#include <algorithm>
#include <osg/Depth>

#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/gl/pass_order.h"

namespace berm {
namespace {

/// Beyond it, a view is of another moment altogether.
constexpr double stale_s = 1;

osg::ref_ptr<osg::Node> plain_sky(const Shaders& shaders) {
  const osg::ref_ptr sky =
      make_screen_quad(shaders.program("mirrors/sky.vert", "mirrors/sky.frag"));
  sky->getStateSet()->setRenderBinDetails(sky_bin, "RenderBin");
  sky->getStateSet()->setAttribute(new osg::Depth(osg::Depth::LEQUAL, 0, 1, /*writeMask=*/false));
  return sky;
}

osg::ref_ptr<osg::Node> showing(const Pane& pane, osg::Texture2D* picture, osg::Program* program) {
  const osg::ref_ptr quad = make_screen_quad(program);
  bind_texture(*quad->getStateSet(), "picture", 0, picture);
  Eigen::Matrix4d cab_from_quad = pane.pose.matrix();
  cab_from_quad.topLeftCorner<3, 3>() << pane.point_m(-1, 0) - pane.point_m(0, 0),
      pane.point_m(0, 1) - pane.point_m(0, 0), -pane.pose.linear().col(0);
  const osg::ref_ptr placed = new osg::MatrixTransform(to_osg(cab_from_quad));
  placed->addChild(quad);
  return placed;
}

bool is_in_sight(const RearLens& lens, const Camera& in_cab, Size size) {
  const double focal_px = in_cab.focal_px(size.height);
  return std::ranges::any_of(lens.panes, [&](const Pane& pane) {
    const Vec3 centre_m = in_cab.pose.inverse() * pane.pose.translation();
    const auto within = [&](double off_m, int side_px) {
      const Vec2 outward = Vec2(-side_px / 2.0, focal_px).normalized();
      return outward.dot(Vec2(centre_m.x(), std::abs(off_m))) < pane.size_m.norm() / 2;
    };
    return within(centre_m.y(), size.width) && within(centre_m.z(), size.height);
  });
}

}  // namespace

Mirrors::Mirrors(const Shaders& shaders, Quality quality, const Layers& layers)
    : quality_(quality),
      opaque_(layers.opaque),
      sky_(plain_sky(shaders)),
      pane_program_(shaders.program("mirrors/pane.vert", "finish/scale.frag")),
      wait_(by_quality(quality, steps(0.05), Step{1}, Step{1})) {
  panes_->getOrCreateStateSet()->setRenderBinDetails(solid_bin, "RenderBin");
  layers.unmirrored->addChild(panes_);
}

void Mirrors::change_seat(const SeatShape* seat) {
  seat_ = seat;
  feeds_.clear();
  passes_->removeChildren(0, passes_->getNumChildren());
  panes_->removeChildren(0, panes_->getNumChildren());
  if (seat == nullptr) return;
  for (const RearLens& lens : seat->lenses) {
    const int height_px = seat->rear_camera == feeds_.size() ? by_quality(quality_, 96, 240, 480)
                                                             : by_quality(quality_, 132, 330, 660);
    const osg::ref_ptr picture = make_target(scene_format(quality_), osg::Texture::LINEAR);
    const osg::ref_ptr pass = make_pass(mirror_order);
    pass->attach(osg::Camera::COLOR_BUFFER0, picture);
    // As the scene's own, so that a software renderer need not compile its shaders again.
    pass->attach(osg::Camera::PACKED_DEPTH_STENCIL_BUFFER,
                 make_target(GL_DEPTH24_STENCIL8_EXT, osg::Texture::NEAREST));
    pass->setClearMask(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    pass->getOrCreateStateSet()->setMode(GL_CULL_FACE, osg::StateAttribute::ON);
    pass->addChild(opaque_);
    pass->addChild(sky_);
    passes_->addChild(pass);
    feeds_.push_back({&lens, {static_cast<int>(height_px * lens.aspect), height_px}, pass});
    resize_pass(*pass, feeds_.back().size);
    for (const Pane& pane : lens.panes) panes_->addChild(showing(pane, picture, pane_program_));
  }
}

void Mirrors::draw(Feed& feed, const Pose& cab, Step step) {
  const Camera lens{cab * feed.lens->pose, feed.lens->fov_deg};
  aim_pass(*feed.pass, lens, feed.size);
  set_view(*feed.pass->getStateSet(), lens, feed.size, seconds(step));
  show(*feed.pass, true);
  feed.shows = step;
  last_turn_ = step;
  ++views_drawn_;
}

void Mirrors::update(const Scene& scene, const Frame& frame, std::span<const Camera> cameras,
                     Size size, bool in_turn) {
  const std::optional<PosedMachine> machine = seat_machine(scene, frame);
  const SeatShape* seat = machine ? &*machine->shape.seat : nullptr;
  if (seat != seat_) change_seat(seat);
  views_drawn_ = 0;
  if (!machine) return;

  const Pose& cab = machine->cab();
  const bool seated = seat->cab_m.contains(cab.inverse() * cameras.front().pose.translation());
  show(*panes_, seated);
  panes_->setMatrix(to_osg(cab));

  Feed* oldest = nullptr;
  for (Feed& feed : feeds_) {
    show(*feed.pass, false);
    const auto sees = [&](const Camera& camera) {
      return is_in_sight(*feed.lens, {cab.inverse() * camera.pose, camera.fov_deg}, size);
    };
    if (!seated || std::ranges::none_of(cameras, sees)) {
      feed.shows.reset();
    } else if (!in_turn || !feed.shows || *feed.shows > frame.step ||
               seconds(frame.step - *feed.shows) > stale_s) {
      draw(feed, cab, frame.step);
    } else if (oldest == nullptr || feed.shows < oldest->shows) {
      oldest = &feed;
    }
  }
  if (oldest != nullptr && frame.step >= last_turn_ + wait_) draw(*oldest, cab, frame.step);
}

}  // namespace berm
