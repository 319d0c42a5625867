#pragma once

#include "scenarios/files/scenario.h"
#include "scenarios/files/soil_file.h"

namespace berm {

inline constexpr int max_site_cells = 20'000;  ///< Along a side.

/// [site]: the grid, terrain, strata and world.
void read_site(const Table& site, SoilBook& soils, Scenario& scenario);

/// The `surface` of a [design], over a site that has been read.
std::shared_ptr<const Survey> read_design_surface(const Table& design, Scenario& scenario);

/// Refuses a point that a key puts off the site.
void require_on_site(const Table& table, Table::Key key, const Vec2& point_m, const Grid& grid);

/// The point that a key gives, which must be on the site.
Vec2 point_on_site(const Table& table, Table::Key key, const Grid& grid);
Vec3 point_over_site(const Table& table, Table::Key key, const Grid& grid);

}  // namespace berm
