#pragma once

#include <span>
#include <string>
#include <vector>

#include "scenarios/charts/chart.h"
#include "scenarios/spec/assessment.h"
#include "training/reports/as_dug.h"

// The charts that the reports and the screens both show. Labels fall outside `plot`.

namespace berm {

/// The time of each phase, and the fill. There must be at least one.
Cycle mean_cycle(std::span<const Cycle> cycles);

enum class CycleFigure : std::uint8_t { time, fill };

/// A bar for each cycle, by phase for its time; then their mean, and the expert's if there are any.
void chart_cycles(Canvas& canvas, const Eigen::AlignedBox2d& plot, CycleFigure figure,
                  std::span<const Cycle> cycles, std::span<const Cycle> experts,
                  std::string_view unit);

enum class GradeShown : std::uint8_t { by_band, by_colour };

/// The ground as it was found and left, against the design.
void chart_section(Canvas& canvas, const Eigen::AlignedBox2d& plot, const Section& section,
                   std::optional<double> tolerance_m, GradeShown grade, std::string_view unit);

/// A trainee's attempts at one exercise, the earliest first.
using Curve = std::vector<const Assessment*>;

/// A dot for each attempt, from x = 1 on, and a line through those that count.
void chart_attempts(const Chart& chart, const Curve& curve, double Assessment::* figure,
                    double radius_px);

}  // namespace berm
