#pragma once

#include <vector>

#include "scenarios/files/table.h"
#include "scenarios/scoring/exercise.h"

namespace berm {

/// `channel`, with `min`, `max` or both.
Condition read_condition(const Table& table);

/// Those of the exercise's rulebook, as its own [[rule]] lines amend them and add to them.
std::vector<Rule> read_rules(const Table& file);

}  // namespace berm
