#pragma once

#include <optional>

#include "sim/frame/frame.h"
#include "sim/frame/looks/body.h"

namespace berm {

/// What decides how someone holds themselves. Points are in their own frame, between their feet.
struct Situation {
  std::optional<Feet> feet{};            ///< Without them, they stand.
  std::optional<Vec3> operator_m{};      ///< In the nearest machine.
  std::optional<Vec3> nearest_part_m{};  ///< Of any machine.
  double time_s = 0;
  std::uint64_t habits = 0;  ///< Different for each person.
};

/// They watch the work, with a glance aside now and then. They raise one hand to stop a machine
/// that is within 3 m, and both for one within 1.3 m.
BodyPosture posture_in(const Situation& situation);

}  // namespace berm
