#pragma once

#include <optional>
#include <variant>

#include "scenarios/operator/cut_line.h"

// What the virtual operator can be asked to do.

namespace berm {

/// Let go of the levers, and wait for the machine to stop.
struct RestJob {};

struct DumpJob {
  std::optional<Vec2> at_m;  ///< Without one, into the truck.
};

using Job = std::variant<RestJob, Pass, DumpJob>;

}  // namespace berm
