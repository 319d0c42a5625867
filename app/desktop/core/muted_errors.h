#pragma once

#include <fcntl.h>
#include <unistd.h>

namespace berm {

/// Discards stderr for as long as it lives. Libraries that look for a sound card or a display write
/// errors there when they find none, which is no fault of the user's.
class MutedErrors {
 public:
  MutedErrors() {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  MutedErrors(const MutedErrors&) = delete;
  MutedErrors& operator=(const MutedErrors&) = delete;
  ~MutedErrors() {
    dup2(errors_, STDERR_FILENO);
    close(errors_);
  }

 private:
  int errors_ = dup(STDERR_FILENO);
};

}  // namespace berm
