#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/table.h"
#include "scenarios/spec/exercise.h"

namespace berm {

/// What coaching may ask for in the seat's machine.
using ControlNames = std::span<const std::string>;

/// `channel`, with `min`, `max` or both.
Condition read_condition(const Table& table);

/// The tables of a key that takes one condition or a list of them; none if it is absent.
std::vector<Table> condition_tables(const Table& table, Table::Key key);
Conditions read_conditions(const Table& table, Table::Key key);

/// The `text` of a step or a reminder, and its `controls`.
CoachingStep read_instruction(const Table& table, ControlNames controls);

/// The exercise's rulebook, as its own [[rule]] and [[reminder]] lines amend it and add to it.
Rulebook read_rulebook(const Table& file, ControlNames controls);

}  // namespace berm
