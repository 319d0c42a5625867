#pragma once

// Comes before Highway in every file that it compiles once for each instruction set.
//
// Those files use only operations that IEEE 754 rounds exactly, lane by lane: no fused
// multiply-add, reciprocal estimate or sum across lanes. So every target agrees to the bit.

// The kernels need vectors of a size known when compiling. SSSE3 adds nothing to SSE4's reach.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
