#pragma once

#include <string>
#include <vector>

#include "io/table.h"
#include "vehicles/kinds/excavator/excavator_spec.h"

namespace berm {

/// The buckets that a machine file describes, the one that it carries by default first.
std::vector<std::string> bucket_names(const Table& file);

/// A machine file, with one of those buckets on.
ExcavatorSpec read_machine(const Table& file, const std::string& bucket);

/// A machine file, and the [machine] or [[crew]] that places it.
MachineSetup read_excavator(const Table& file, const Table& entry, const Grid& site);

}  // namespace berm
