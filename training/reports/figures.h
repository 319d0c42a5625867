#pragma once

#include <span>
#include <string>
#include <vector>

#include "scenarios/spec/assessment.h"

namespace berm {

/// A measurement in the trade's words, with its unit.
struct FigureRow {
  std::string label;
  std::string value;
  std::string expert;  ///< May be empty.
};

/// Those that bear on the attempt: a lift has no bucket fill. `par` may be null.
std::vector<FigureRow> figure_rows(const Assessment& result, const Assessment* par);

/// For a run that was not scored, from its channels at the end.
std::vector<FigureRow> work_rows(std::span<const std::string> names,
                                 std::span<const double> values);

}  // namespace berm
