#include "app/desktop/screens/site_view.h"

#include "io/folders.h"
#include "render/cameras/cameras.h"

namespace berm {

SiteView::SiteView(std::shared_ptr<const Scene> scene, Quality quality)
    : scene_(std::move(scene)),
      renderer_(*scene_, data_folder() / "shaders", quality),
      rear_renderer_(*scene_, data_folder() / "shaders", Quality::low),
      quality_(quality) {}

bool SiteView::draw(Overlay& overlay, const std::shared_ptr<const Frame>& frame,
                    const Camera& camera, Aids aids, Size size,
                    const std::optional<Rect>& rear_view) {
  const std::optional<Camera> behind = rear_view ? rear_camera(*scene_, *frame) : std::nullopt;
  const Shot shot{frame,         camera.pose.matrix(), camera.fov_deg,
                  size,          behind.has_value(),   aids.design_z_m != nullptr,
                  aids.target_m, aids.covered.size(),  aids.screens};
  const bool same = std::exchange(last_, shot) == shot;
  if (shot.rear_view && !same) {
    const Size inset_px = overlay.to_px(rear_view->sizes());
    rear_renderer_.draw(*frame, *behind, inset_px, View::final, {.follows_last = true});
    rear_.take(inset_px);
  }

  if (same && kept_) {
    overlay.backdrop(still_);
  } else {
    aids.follows_last = !same;
    renderer_.draw(*frame, camera, size, View::final, aids);
    if (same) still_.take(size);
  }
  kept_ = same;

  if (!shot.rear_view) return !same;
  overlay.box({rear_view->min() - Vec2(3, 3), rear_view->max() + Vec2(3, 3)}, Ink::dark, 4);
  overlay.picture(*rear_view, rear_, true);
  return !same;
}

void SiteView::photograph(const Frame& frame, Size size) {
  renderer_.draw(frame, camera_on_incident(*scene_, frame), size);
}

}  // namespace berm
