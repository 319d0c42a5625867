#pragma once

#include "sim/frame/relief.h"

namespace berm {

/// Stretches a smooth surface across each NaN from the heights around it, of which there must be
/// some. It takes a time in proportion to the nodes, however wide the voids are.
void fill_voids(Relief& relief);

}  // namespace berm
