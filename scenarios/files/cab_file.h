#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/table.h"

// As much of a kind's cab file as an exercise needs. The window reads the rest.

namespace berm {

/// cabs/KIND.toml, in BERM_HOME or else built in.
Table open_cab_file(const std::string& kind);

/// Its [[lever]] for each of a machine's levers, in their order. Throws InputError if it names
/// another, or leaves one out.
std::vector<Table> lever_tables(const Table& cab, std::span<const std::string> levers);

/// The name by which coaching asks for a lever's "positive" or "negative" way.
std::string control_of(const Table& lever, Table::Key way);

/// All that coaching may ask for in a machine with these levers.
std::vector<std::string> control_names(const Table& cab, std::span<const std::string> levers);

}  // namespace berm
