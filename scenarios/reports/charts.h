#pragma once

#include <span>
#include <string>
#include <vector>

#include "scenarios/scoring/assessment.h"

// Scores and cycles, drawn as SVG.

namespace berm {

/// The time of each phase, and the fill. There must be at least one.
Cycle mean_cycle(std::span<const Cycle> cycles);

/// A bar for each cycle, by phase; then their mean, and the expert's if there are any.
std::string draw_cycle_times(std::span<const Cycle> cycles, std::span<const Cycle> experts);
std::string draw_cycle_fills(std::span<const Cycle> cycles, std::span<const Cycle> experts);

/// A trainee's scores at one exercise, the earliest first.
using Curve = std::vector<const Assessment*>;

/// One trainee's attempts as dots, or many trainees' as lines behind their median.
std::string draw_learning_curves(std::span<const Curve> curves);

/// One curve, small enough for a row of a table.
std::string draw_trend(const Curve& curve);

}  // namespace berm
