#pragma once

#include <cstdlib>
#include <filesystem>

#include "tests/support/program.h"

namespace berm {

/// A copy of the files that Berm 0.1.0 wrote. Its `home` is BERM_HOME, in this process too.
class ReleasedFiles : public Workplace {
 public:
  ReleasedFiles() {
    std::filesystem::copy(BERM_SOURCE "/tests/released/0.1.0", path(),
                          std::filesystem::copy_options::recursive);
    environment["TZ"] = "UTC";
    setenv("BERM_HOME", path("home").c_str(), 1);
    unsetenv("BERM_RECORDS");
  }
  ~ReleasedFiles() { unsetenv("BERM_HOME"); }
  ReleasedFiles(const ReleasedFiles&) = delete;
  ReleasedFiles& operator=(const ReleasedFiles&) = delete;
};

}  // namespace berm
