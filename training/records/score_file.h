#pragma once

#include <filesystem>

#include "training/records/attempt_record.h"

namespace berm {

/// Writes the score file that goes with a recording, and flushes it to the disk.
void write_score(const AttemptRecord& attempt, const std::filesystem::path& recording);

/// Fills in what a score file holds, or throws an InputError.
void read_score(AttemptRecord& attempt);

}  // namespace berm
