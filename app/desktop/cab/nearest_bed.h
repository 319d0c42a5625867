#pragma once

#include <cstddef>
#include <optional>

#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// The machine with a bed that stands nearest to another, which may be that one itself.
std::optional<std::size_t> nearest_bed(const Scene& scene, const Frame& frame, std::size_t machine);

}  // namespace berm
