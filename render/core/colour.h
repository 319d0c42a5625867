#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "sim/core/geometry.h"
#include "sim/frame/looks/paint.h"

namespace berm {

inline float luminance(const Vec3f& linear) { return linear.dot(Vec3f(0.2126F, 0.7152F, 0.0722F)); }

inline Vec3f blend(const Vec3f& from, const Vec3f& to, double share) {
  return from + (to - from) * static_cast<float>(share);
}

/// The colour at 0 to 1 along evenly spaced stops.
inline Vec3f along_palette(std::span<const Vec3f> stops, double share) {
  const double at = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
  const auto below = static_cast<std::size_t>(at);
  return blend(stops[below], stops[std::min(below + 1, stops.size() - 1)], at - std::floor(at));
}

}  // namespace berm
