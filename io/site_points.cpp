#include "io/site_points.h"

#include <fmt/core.h>

namespace berm {

void require_on_site(const Table& table, Table::Key key, const Vec2& point_m, const Grid& grid) {
  const Vec2 half_m = grid.size_m() / 2;
  if ((point_m.cwiseAbs() - half_m).maxCoeff() < grid.cell_m / 2) return;
  table.fail(key, fmt::format("'{}' is off the site, which runs from [{:g}, {:g}] to [{:g}, {:g}]",
                              key, -half_m.x(), -half_m.y(), half_m.x(), half_m.y()));
}

Vec2 point_on_site(const Table& table, Table::Key key, const Grid& grid) {
  Vec2 point_m = table.vec2(key, coordinate_range_m);
  require_on_site(table, key, point_m, grid);
  return point_m;
}

Vec3 point_over_site(const Table& table, Table::Key key, const Grid& grid) {
  Vec3 point_m = table.vec3(key, coordinate_range_m);
  require_on_site(table, key, point_m.head<2>(), grid);
  return point_m;
}

}  // namespace berm
