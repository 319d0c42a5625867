#pragma once

#include "io/table.h"
#include "scenarios/spec/scenario.h"

namespace berm {

/// [design], over a site that has been read.
Design read_design(const Table& design, Scenario& scenario);

/// Each [[borrow]], as a pit; none if there is none.
std::optional<Design> read_borrow(const Table& file, const Grid& grid);

}  // namespace berm
