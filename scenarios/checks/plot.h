#pragma once

#include <string>

#include "scenarios/checks/difference.h"

namespace berm {

/// An SVG picture of the channel that differs: the baseline with its band, and the run.
std::string plot_difference(const std::string& title, const Baseline& baseline, const Trace& trace,
                            const Difference& difference);

}  // namespace berm
