#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "scenarios/spec/run_options.h"
#include "scenarios/spec/scenario.h"

namespace berm {

struct CheckOptions {
  RunOptions run;
  bool update = false;  ///< Write baselines rather than compare with them.
  bool exact = false;   ///< Require the baseline's or the recording's state_hash.
  int runs = 16;        ///< That an update measures the noise over.
  std::filesystem::path plots = "berm-plots";  ///< Made only if there is a difference to plot.
};

struct CheckResult {
  enum class Status : std::uint8_t { passed, failed, bad_input, fault };

  std::string name;
  Status status = Status::passed;
  std::vector<std::string> messages{};
  double wall_s = 0;
};

/// Checks a scenario against its [[expect]] lines and its baseline, or a recording against what
/// its levers do now. Whatever goes wrong is in the result.
CheckResult check(const std::string& name, const CheckOptions& options, MonitorFactory monitor);

}  // namespace berm
