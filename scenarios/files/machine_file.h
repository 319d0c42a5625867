#pragma once

#include <string>
#include <vector>

#include "scenarios/files/table.h"
#include "vehicles/excavator/excavator_spec.h"

namespace berm {

/// The buckets that a machine file describes, the one that it carries by default first.
std::vector<std::string> bucket_names(const Table& file);

/// A machine file, with one of those buckets on.
ExcavatorSpec read_machine(const Table& file, const std::string& bucket);

}  // namespace berm
