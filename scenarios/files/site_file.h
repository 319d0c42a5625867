#pragma once

#include "io/site_points.h"
#include "scenarios/files/soil_file.h"
#include "scenarios/spec/scenario.h"

namespace berm {

inline constexpr int max_site_cells = 20'000;  ///< Along a side.

/// [site]: the grid, terrain, strata and world.
void read_site(const Table& site, SoilBook& soils, Scenario& scenario);

/// The `surface` of a [design], over a site that has been read.
std::shared_ptr<const Survey> read_design_surface(const Table& design, Scenario& scenario);

}  // namespace berm
