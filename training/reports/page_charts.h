#pragma once

#include <string>

#include "training/reports/charts.h"

// Charts as SVG, at their sizes on a page.

namespace berm {

std::string draw_cycle_times(std::span<const Cycle> cycles, std::span<const Cycle> experts);
std::string draw_cycle_fills(std::span<const Cycle> cycles, std::span<const Cycle> experts);

std::string draw_section(const Section& section, std::optional<double> tolerance_m, double width);

/// One trainee's attempts as dots, or many trainees' as lines behind their median.
std::string draw_learning_curves(std::span<const Curve> curves);

/// One curve, small enough for a row of a table.
std::string draw_trend(const Curve& curve);

}  // namespace berm
