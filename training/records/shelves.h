#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "training/records/trainee_file.h"

// Where things lie in a records folder, and in an outbox:
//   TRAINEE/trainee.json        their class, and the names that they have had
//   TRAINEE/ATTEMPT.berm        the replay, until it is pruned
//   TRAINEE/ATTEMPT.score.json  an AttemptRecord

namespace berm {

std::filesystem::path records_root();

/// Why the records cannot be written now; empty if they can.
std::string records_trouble();

/// Makes the records ready for writing, or throws records_trouble().
std::filesystem::path reach_records();

/// The folders that hold a trainee's file or any attempt.
std::vector<std::filesystem::path> trainee_folders(const std::filesystem::path& root);

/// There are several if two seats made a name at once, in different letter cases.
std::vector<std::filesystem::path> folders_of(const std::filesystem::path& root,
                                              const std::string& trainee);

/// The first of those, or a new one.
std::filesystem::path make_trainee_folder(const std::filesystem::path& root,
                                          const std::string& trainee);

/// The folder of whoever had a name at some time, or else has it now, or else had it last. None if
/// nobody ever had it. The guest is nobody in particular, so is never followed to a new name.
std::optional<std::filesystem::path> follow_trainee(const std::filesystem::path& root,
                                                    const std::string& name,
                                                    std::optional<Instant> as_of = {});

std::string trainee_of(const std::filesystem::path& folder);

/// The recordings in one folder, and those that have been pruned from it.
std::vector<std::filesystem::path> attempt_paths(const std::filesystem::path& folder);
std::filesystem::path score_file(const std::filesystem::path& recording);
/// The other way; any other path is a recording's already.
std::filesystem::path recording_of(const std::filesystem::path& path);

}  // namespace berm
