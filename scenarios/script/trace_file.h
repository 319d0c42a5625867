#pragma once

#include "io/input_files.h"
#include "scenarios/spec/script.h"

namespace berm {

/// A CSV file with a column `time_s` and one for each lever used, or a run's telemetry.csv.
LeverTrace read_lever_trace(const InputFile& file, const std::vector<std::string>& levers);

}  // namespace berm
