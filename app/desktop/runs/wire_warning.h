#pragma once

#include <optional>

#include "app/desktop/runs/moment.h"

namespace berm {

/// The machine is near an overhead wire.
struct WireWarning {
  double clearance_m = 0;
  double limit_m = 0;
  double urgency = 0;  ///< Above 0 where the warning starts, and 1 from the limit on.
};

/// None with no aids.
std::optional<WireWarning> wire_warning(const Moment& moment);

}  // namespace berm
