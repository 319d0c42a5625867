#pragma once

#include <string>
#include <vector>

#include "sim/core/soil.h"
#include "vehicles/kinds/excavator/excavator_spec.h"

namespace berm {

struct SheetFigure {
  std::string key;  ///< It ends in the unit.
  std::string label;
  double value = 0;
};

using SpecSheet = std::vector<SheetFigure>;

/// Measures a machine by running it: on a concrete plinth, and for travel on the soil given.
SpecSheet measure_sheet(const ExcavatorSpec& spec, const Soil& travel_soil);

}  // namespace berm
