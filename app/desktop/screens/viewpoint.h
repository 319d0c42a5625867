#pragma once

#include <optional>
#include <string>

#include "app/desktop/cab/cab.h"
#include "app/desktop/controls/head.h"
#include "app/desktop/core/settings.h"
#include "render/cameras/cameras.h"

namespace berm {

/// Which camera the user looks through, and how they have turned it.
class Viewpoint {
 public:
  explicit Viewpoint(std::string usual = "cab") : usual_(std::move(usual)) {}

  /// From then on, a script's cuts are ignored.
  void choose(std::string name);
  /// In degrees: x to the right, y up.
  void turn(const Vec2& by_deg);
  /// In shares of the room in the cab: forward and to the left.
  void lean(const Vec2& by);
  void zoom(int notches);
  void recentre() { steering_ = {}; }
  /// While it is, the camera is the cab's, whatever has been chosen or a script cuts to.
  void keep_in_cab(bool kept);

  [[nodiscard]] std::string name(const Scene& scene, const Frame& frame) const;
  /// To the left.
  [[nodiscard]] double turned_deg() const { return steering_.yaw_deg; }
  /// From the cab the head moves the view as well. Without one, it turns as the frame has it.
  /// The lens is fitted to the picture, on the screens of the settings.
  [[nodiscard]] Camera camera(const Scene& scene, const Cabs& cabs, const Frame& frame,
                              const Settings& settings, const std::optional<Head>& head = {},
                              Size picture = {16, 9}) const;

 private:
  std::string usual_;
  std::optional<std::string> chosen_;
  Steering steering_;
  bool kept_in_cab_ = false;
};

/// The whole machine and the sky, to the right of a menu and above its sheets.
Camera backdrop_camera(const Scene& scene, const Frame& frame);

}  // namespace berm
