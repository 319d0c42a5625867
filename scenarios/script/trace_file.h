#pragma once

#include "scenarios/files/input_files.h"
#include "scenarios/script/script.h"

namespace berm {

/// A CSV file with a column `time_s` and one for each lever used, or a run's telemetry.csv.
LeverTrace read_lever_trace(const InputFile& file);

}  // namespace berm
