#pragma once

#include <algorithm>

namespace berm {

/// 0 at `from` and 1 at `to`, which may be the smaller, with no corner at either.
inline double smooth_step(double from, double to, double value) {
  const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
  return share * share * (3 - 2 * share);
}

}  // namespace berm
