#include "sim/frame/relief.h"

#include <algorithm>
#include <cmath>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"

namespace berm {

double Relief::height_at(const Vec2& point_m) const {
  const Vec2 node = (point_m - first_node_m).cwiseQuotient(spacing_m);
  const double u = std::clamp(node.x(), 0.0, columns - 1.0);
  const double v = std::clamp(node.y(), 0.0, rows - 1.0);
  const int west = static_cast<int>(u);
  const int south = static_cast<int>(v);
  const int east = std::min(west + 1, columns - 1);
  const auto along_row = [&](int row) {
    const float* line = &z_m[static_cast<std::size_t>(row) * columns];
    return line[west] + (u - west) * (static_cast<double>(line[east]) - line[west]);
  };
  const double near = along_row(south);
  return near + (v - south) * (along_row(std::min(south + 1, rows - 1)) - near);
}

Relief Relief::slope(const Vec2& size_m, double slope_deg) {
  const auto rise_m = static_cast<float>(size_m.x() / 2 * portable::tan(radians(slope_deg)));
  return {.first_node_m = -size_m / 2, .spacing_m = size_m, .columns = 2, .z_m = {-rise_m, rise_m}};
}

}  // namespace berm
