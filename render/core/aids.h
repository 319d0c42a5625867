#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "sim/core/geometry.h"

namespace berm {

/// What a seat adds to the picture of a frame.
struct Aids {
  /// The height that the design asks for at a point, if it asks for one. With it, the ground round
  /// the machine is coloured for cut and fill. It must give one renderer the same answers always.
  std::function<std::optional<double>(const Vec2&)> design_z_m{};
  double tolerance_m = 0.05;
  std::optional<Vec2> target_m{};  ///< Ringed on the ground.
  double target_radius_m = 0.75;
  bool sticks_swapped = false;  ///< The joysticks' forward axes change hands, as on a backhoe.
  /// The picture follows the last one in a run, so the mirrors, the distant shadows and the sky may
  /// be brought up to date in turn, and not all at once.
  bool follows_last = false;
  /// How many screens the picture is split over. The camera is the middle one's: see Surround.
  int screens = 1;
  /// How many pixels the scene is drawn at for each screen, if not as its quality has it.
  std::optional<double> scene_pixels{};
  /// Parts of the middle screen that will be painted over, in shares of its size from the top left.
  /// At low quality they are left undrawn.
  std::vector<Eigen::AlignedBox2d> covered{};
};

}  // namespace berm
