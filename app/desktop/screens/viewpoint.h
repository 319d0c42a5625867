#pragma once

#include <optional>
#include <string>

#include "app/desktop/settings.h"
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
  void zoom(int notches);
  void recentre() { steering_ = {}; }

  [[nodiscard]] std::string name(const Scene& scene, const Frame& frame) const;
  /// To the left.
  [[nodiscard]] double turned_deg() const { return steering_.yaw_deg; }
  /// From the cab the head is turned by `glance_deg` as well, or without one as the frame has it.
  [[nodiscard]] Camera camera(const Scene& scene, const Frame& frame, const Settings& settings,
                              std::optional<double> glance_deg = {}) const;

 private:
  std::string usual_;
  std::optional<std::string> chosen_;
  Steering steering_;
};

/// The whole machine and the sky, to the right of a menu and above its sheets.
Camera backdrop_camera(const Scene& scene, const Frame& frame);

/// On the counterweight, looking back and down. The frame must have a machine.
Camera rear_camera(const Scene& scene, const Frame& frame);

}  // namespace berm
