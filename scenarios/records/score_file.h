#pragma once

#include <filesystem>
#include <string>

#include "scenarios/records/attempt_record.h"

namespace berm {

/// As "2027-01-02T09:25:30Z".
std::string utc_text(std::time_t time);
/// 0 if the text is not such a time.
std::time_t utc_time(const std::string& text);

/// Writes the score file that goes with a recording, and flushes it to the disk.
void write_score(const AttemptRecord& attempt, const std::filesystem::path& recording);

/// Fills in what a score file holds, or throws an InputError.
void read_score(AttemptRecord& attempt);

}  // namespace berm
