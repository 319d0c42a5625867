#pragma once

#include <filesystem>

#include "io/table.h"
#include "scenarios/spec/scenario.h"

namespace berm {

/// [exercise] and its rules. It is read last, since its version covers all that has been read.
Exercise read_exercise(const Table& file, const Scenario& scenario);

/// Where the expert's assessment is kept: beside the exercise's file.
std::filesystem::path par_path(std::filesystem::path exercise);

}  // namespace berm
