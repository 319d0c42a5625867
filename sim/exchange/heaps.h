#pragma once

#include <span>
#include <vector>

#include "sim/frame/grid.h"

namespace berm {

/// Groups things by the patches of ground that they are over: those whose patches touch, directly
/// or through others, are one heap. Returns the heap of each, numbered from 0 with no gaps.
std::vector<int> group_into_heaps(std::span<const Cell> patches);

}  // namespace berm
