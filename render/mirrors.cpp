#include "render/mirrors.h"

#include <algorithm>
#include <osg/Depth>

#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/pass_order.h"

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
  Eigen::Matrix4d house_from_quad = pane.pose.matrix();
  house_from_quad.topLeftCorner<3, 3>() << pane.point_m(-1, 0) - pane.point_m(0, 0),
      pane.point_m(0, 1) - pane.point_m(0, 0), -pane.pose.linear().col(0);
  const osg::ref_ptr placed = new osg::MatrixTransform(to_osg(house_from_quad));
  placed->addChild(quad);
  return placed;
}

}  // namespace

Mirrors::Mirrors(const HouseShape& house, const Shaders& shaders, Quality quality,
                 const Layers& layers)
    : house_(house), wait_(by_quality(quality, steps(0.05), Step{1}, Step{1})) {
  const osg::ref_ptr sky = plain_sky(shaders);
  const osg::ref_ptr program = shaders.program("mirrors/pane.vert", "finish/scale.frag");
  for (const RearView view : rear_views) {
    const int height_px = view == RearView::rear_camera ? by_quality(quality, 96, 240, 480)
                                                        : by_quality(quality, 132, 330, 660);
    const osg::ref_ptr picture = make_target(GL_RGBA8, osg::Texture::LINEAR);
    const osg::ref_ptr pass = make_pass(mirror_order);
    pass->attach(osg::Camera::COLOR_BUFFER0, picture);
    pass->attach(osg::Camera::DEPTH_BUFFER,
                 make_target(GL_DEPTH_COMPONENT24, osg::Texture::NEAREST));
    pass->setClearMask(GL_DEPTH_BUFFER_BIT);
    pass->getOrCreateStateSet()->setMode(GL_CULL_FACE, osg::StateAttribute::ON);
    pass->addChild(layers.opaque);
    pass->addChild(sky);
    passes_->addChild(pass);
    feeds_.push_back({view, {static_cast<int>(height_px * aspect_of(view)), height_px}, pass});
    resize_pass(*pass, feeds_.back().size);
    for (const Display& display : displays_of(house)) {
      if (display.view == view) panes_->addChild(showing(display.pane, picture, program));
    }
  }
  panes_->getOrCreateStateSet()->setRenderBinDetails(solid_bin, "RenderBin");
  layers.unmirrored->addChild(panes_);
}

bool Mirrors::is_in_sight(RearView view, const Camera& in_house, Size size) const {
  const double focal_px = in_house.focal_px(size.height);
  return std::ranges::any_of(displays_of(house_), [&](const Display& display) {
    const Vec3 centre_m = in_house.pose.inverse() * display.pane.pose.translation();
    const auto within = [&](double off_m, int side_px) {
      const Vec2 outward = Vec2(-side_px / 2.0, focal_px).normalized();
      return outward.dot(Vec2(centre_m.x(), std::abs(off_m))) < display.pane.size_m.norm() / 2;
    };
    return display.view == view && within(centre_m.y(), size.width) &&
           within(centre_m.z(), size.height);
  });
}

void Mirrors::draw(Feed& feed, const Frame& frame) {
  Camera lens = lens_of(feed.view, house_);
  lens.pose = frame.excavator->house * lens.pose;
  aim_pass(*feed.pass, lens, feed.size);
  set_view(*feed.pass->getStateSet(), lens, feed.size, seconds(frame.step));
  show(*feed.pass, true);
  feed.shows = frame.step;
  last_turn_ = frame.step;
  ++views_drawn_;
}

void Mirrors::update(const Frame& frame, const Camera& camera, Size size, bool in_turn) {
  const Camera in_house{frame.excavator->house.inverse() * camera.pose, camera.fov_deg};
  const bool seated = house_.cab_m.contains(in_house.pose.translation());
  show(*panes_, seated);
  panes_->setMatrix(to_osg(frame.excavator->house));

  views_drawn_ = 0;
  Feed* oldest = nullptr;
  for (Feed& feed : feeds_) {
    show(*feed.pass, false);
    if (!seated || !is_in_sight(feed.view, in_house, size)) {
      feed.shows.reset();
    } else if (!in_turn || !feed.shows || *feed.shows > frame.step ||
               seconds(frame.step - *feed.shows) > stale_s) {
      draw(feed, frame);
    } else if (oldest == nullptr || feed.shows < oldest->shows) {
      oldest = &feed;
    }
  }
  if (oldest != nullptr && frame.step >= last_turn_ + wait_) draw(*oldest, frame);
}

}  // namespace berm
