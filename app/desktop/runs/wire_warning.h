#pragma once

#include <optional>

#include "app/desktop/runs/moment.h"

namespace berm {

/// The machine is near an overhead wire.
struct WireWarning {
  double clearance_m = 0;
  double limit_m = 0;
  double urgency = 0;  ///< From 0 well clear, to 1 from the limit on.
};

/// None with no aids.
std::optional<WireWarning> wire_warning(const Moment& moment);

/// How urgently the buzzer sounds, given the frame before. It goes by where a moving boom could be
/// stopped. It spares a still one that is well clear, or it would never rest under a line.
double wire_buzzer(const Moment& moment, const Frame& before);

}  // namespace berm
