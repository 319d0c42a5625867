#include "io/input_guard.h"

#include <fmt/core.h>

#include <mutex>
#include <set>

#include "sim/core/input_error.h"

namespace berm {
namespace {

struct GuardedInputs {
  std::mutex mutex;
  int guards = 0;
  std::set<std::filesystem::path> paths;
};

GuardedInputs& guarded_inputs() {
  static GuardedInputs inputs;
  return inputs;
}

}  // namespace

InputGuard::InputGuard() {
  GuardedInputs& inputs = guarded_inputs();
  const std::scoped_lock lock(inputs.mutex);
  ++inputs.guards;
}

InputGuard::~InputGuard() {
  GuardedInputs& inputs = guarded_inputs();
  const std::scoped_lock lock(inputs.mutex);
  if (--inputs.guards == 0) inputs.paths.clear();
}

void note_input(const std::filesystem::path& path) {
  GuardedInputs& inputs = guarded_inputs();
  const std::scoped_lock lock(inputs.mutex);
  if (inputs.guards > 0) inputs.paths.insert(path);
}

void require_not_input(const std::filesystem::path& output) {
  // "new/../a" leads nowhere now, but will be "a" once the folder has been made.
  std::error_code absent;
  const std::filesystem::path file = std::filesystem::weakly_canonical(output, absent);
  if (!std::filesystem::is_regular_file(file, absent)) return;
  GuardedInputs& inputs = guarded_inputs();
  const std::scoped_lock lock(inputs.mutex);
  for (const std::filesystem::path& input : inputs.paths) {
    if (!std::filesystem::equivalent(input, file, absent)) continue;
    throw InputError(fmt::format(
        "'{}' would be replaced, but this command reads it{}; choose another place for the output",
        output.string(), input == output ? "" : fmt::format(" as '{}'", input.string())));
  }
}

}  // namespace berm
