#pragma once

#include <functional>
#include <string_view>

namespace berm {

/// Told the name of each phase of a step as it ends, so that a benchmark can time the phases
/// without the simulation knowing of any clock.
using PhaseListener = std::function<void(std::string_view phase)>;

}  // namespace berm
