#pragma once

#include <filesystem>

namespace berm {

/// While one lasts, the program remembers each file that it reads, on any thread, and refuses to
/// replace any of them. A command that writes where it is told to holds one from its start.
class InputGuard {
 public:
  InputGuard();
  ~InputGuard();
  InputGuard(const InputGuard&) = delete;
  InputGuard& operator=(const InputGuard&) = delete;
};

/// require_file() does this, so only a file that is opened without it needs the call.
void note_input(const std::filesystem::path& path);

/// Throws an InputError if `output` is one of those files, by whatever name or link. write_text()
/// does this too; call it early, so that no long run is wasted.
void require_not_input(const std::filesystem::path& output);

}  // namespace berm
