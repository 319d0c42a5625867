#pragma once

#include <spawn.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace berm {

/// Starts a program on the PATH, with no shell between. None if it is not installed.
std::optional<pid_t> start_child(std::vector<std::string> words,
                                 const std::function<void(posix_spawn_file_actions_t*)>& redirect);

/// Its status, which is 0 for success.
int wait_for_child(pid_t child);

}  // namespace berm
