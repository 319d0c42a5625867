#pragma once

#include <sys/types.h>

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/scratch_folder.h"

namespace berm {

using Words = std::vector<std::string>;

struct Outcome {
  int status = -1;  ///< The exit status, or -1 after a signal.
  std::string out;
  std::string err;

  [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// What a process may use; 0 is no cap.
struct Caps {
  std::size_t memory_mb = 0;
  std::size_t cpu_s = 0;
};

/// On this process. A sanitizer needs more of both, so under one they are loosened.
void apply_caps(const Caps& caps);

/// An empty folder in which to run programs as a user would, with no display. BERM_HOME is `home`
/// within it.
class Workplace : public ScratchFolder {
 public:
  Outcome berm(const Words& arguments) { return finish(start_berm(arguments)); }
  Outcome run(const Words& command) { return finish(start(command, 0)); }

  /// With a limit, no file can grow past that many bytes, as on a full disk.
  pid_t start_berm(Words arguments, std::size_t file_limit = 0);
  Outcome finish(pid_t program);

  [[nodiscard]] std::string read(const std::string& name) const;
  /// A CSV file of numbers, by column.
  [[nodiscard]] std::map<std::string, std::vector<double>> read_csv(const std::string& name) const;

  std::map<std::string, std::string> environment;
  Caps caps;

 private:
  pid_t start(Words command, std::size_t file_limit);

  TemporaryFolder streams_;
};

}  // namespace berm
