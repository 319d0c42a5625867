#pragma once

#include <optional>

#include "scenarios/survey/design.h"
#include "sim/frame/scene.h"

namespace berm {

/// What a design asks of one cell, for its volumes. The edge of a design may cross a cell anywhere.
struct CellDesign {
  double area_m2 = 0;  ///< Of the part of the cell that is designed.
  double z_m = 0;      ///< The cell's own height as found, less the design's mean depth there.
};

/// None if no part of the cell is designed.
std::optional<CellDesign> design_of_cell(const Design& design, const Site& site, Cell cell);

}  // namespace berm
