#pragma once

#include "io/table.h"
#include "sim/frame/grid.h"

namespace berm {

/// Refuses a point that a key puts off the site.
void require_on_site(const Table& table, Table::Key key, const Vec2& point_m, const Grid& grid);

/// The point that a key gives, which must be on the site.
Vec2 point_on_site(const Table& table, Table::Key key, const Grid& grid);
Vec3 point_over_site(const Table& table, Table::Key key, const Grid& grid);

}  // namespace berm
