#pragma once

#include <memory>

#include "app/desktop/runs/player.h"
#include "app/desktop/screens/overlay.h"
#include "app/desktop/screens/snapshot.h"
#include "render/renderer.h"

namespace berm {

/// The picture of a run, with its rear view. A still picture is kept and not drawn again, so a menu
/// over it is quick on any computer.
class SiteView {
 public:
  SiteView(std::shared_ptr<const Scene> scene, Quality quality);

  /// Between the overlay's begin and end, before anything else is put on it.
  void draw(Overlay& overlay, const std::shared_ptr<const Frame>& frame, const Camera& camera,
            Size size, bool rear_view);

  [[nodiscard]] Quality quality() const { return quality_; }

 private:
  struct Shot {
    std::shared_ptr<const Frame> frame;
    Eigen::Matrix4d pose = Eigen::Matrix4d::Zero();
    double fov_deg = 0;
    Size size;
    bool rear_view = false;

    friend bool operator==(const Shot&, const Shot&) = default;
  };

  std::shared_ptr<const Scene> scene_;
  Quality quality_;
  Renderer renderer_;
  std::unique_ptr<Renderer> rear_renderer_;
  Snapshot still_;
  Snapshot rear_;
  Shot last_;
  bool kept_ = false;
};

}  // namespace berm
