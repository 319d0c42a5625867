#include "app/cli/child.h"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

namespace berm {

std::optional<pid_t> start_child(std::vector<std::string> words,
                                 const std::function<void(posix_spawn_file_actions_t*)>& redirect) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  redirect(&actions);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error == ENOENT) return std::nullopt;
  if (error != 0) throw std::system_error(error, std::generic_category(), words[0]);
  return child;
}

int wait_for_child(pid_t child) {
  int status = 0;
  return waitpid(child, &status, 0) == child ? status : -1;
}

}  // namespace berm
