#pragma once

#include <memory>

#include "app/desktop/screens/overlay.h"
#include "render/renderer.h"

namespace berm {

/// The picture of a run, with its rear view. A still picture is kept and not drawn again, so a menu
/// over it is quick on any computer.
class SiteView {
 public:
  SiteView(std::shared_ptr<const Scene> scene, Quality quality);

  [[nodiscard]] bool shows(const Scene& scene, Quality quality) const {
    return scene_.get() == &scene && quality_ == quality;
  }

  /// Between the overlay's begin and end. The site lies under all that is put on that.
  /// Returns whether the picture has moved since the last time.
  bool draw(Overlay& overlay, const std::shared_ptr<const Frame>& frame, const Camera& camera,
            Aids aids, Size size, const std::optional<Rect>& rear_view);

  /// Draws a moment for a debrief in the framebuffer's lower left corner, so it must come before
  /// draw().
  void photograph(const Frame& frame, Size size);

 private:
  struct Shot {
    std::shared_ptr<const Frame> frame;
    Eigen::Matrix4d pose = Eigen::Matrix4d::Zero();
    double fov_deg = 0;
    Size size;
    bool rear_view = false;
    bool guided = false;
    std::optional<Vec2> target_m;
    std::size_t panels = 0;
    int screens = 1;

    friend bool operator==(const Shot&, const Shot&) = default;
  };

  Shot last_;
  std::shared_ptr<const Scene> scene_;
  Renderer renderer_;
  Renderer rear_renderer_;  ///< Its own, because a renderer keeps its targets at one size.
  Texture still_;
  Texture rear_;
  Quality quality_;
  bool kept_ = false;
};

}  // namespace berm
