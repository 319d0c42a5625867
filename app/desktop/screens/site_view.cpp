#include "app/desktop/screens/site_view.h"

#include "app/desktop/screens/viewpoint.h"
#include "scenarios/files/folders.h"

namespace berm {

SiteView::SiteView(std::shared_ptr<const Scene> scene, Quality quality)
    : scene_(std::move(scene)),
      quality_(quality),
      renderer_(*scene_, data_folder() / "shaders", quality) {}

void SiteView::draw(Overlay& overlay, const std::shared_ptr<const Frame>& frame,
                    const Camera& camera, Size size, bool rear_view) {
  const Shot shot{frame, camera.pose.matrix(), camera.fov_deg, size, rear_view && frame->excavator};
  const bool same = std::exchange(last_, shot) == shot;
  const Rect inset = rect_at({overlay.size().x() - 16 - 288, 16}, {288, 162});
  if (shot.rear_view && !same) {
    // One of its own, because a renderer keeps its targets at the size of its last picture.
    if (!rear_renderer_)
      rear_renderer_ = std::make_unique<Renderer>(*scene_, data_folder() / "shaders", Quality::low);
    const Size inset_px{static_cast<int>(overlay.to_px(inset.sizes().x())),
                        static_cast<int>(overlay.to_px(inset.sizes().y()))};
    rear_renderer_->draw(*frame, rear_camera(*scene_, *frame), inset_px);
    rear_.take(inset_px);
  }

  if (same && kept_) {
    overlay.picture({Vec2::Zero(), overlay.size()}, still_.texture(), false);
  } else {
    renderer_.draw(*frame, camera, size);
    if (same) still_.take(size);
  }
  kept_ = same;

  if (!shot.rear_view) return;
  overlay.box({inset.min() - Vec2(3, 3), inset.max() + Vec2(3, 3)}, Ink::dark, 4);
  overlay.picture(inset, rear_.texture(), true);
}

}  // namespace berm
