#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace berm {

using Instant = std::chrono::sys_time<std::chrono::milliseconds>;

/// A name that a trainee had, which other seats may still be using.
struct FormerName {
  std::string name;
  Instant until;
};

/// What a trainee's trainee.json holds.
struct TraineeFile {
  std::string class_name;
  std::vector<FormerName> former_names;
  std::string damage;  ///< Why it cannot be read, if it is there and cannot.
};

std::filesystem::path trainee_file(const std::filesystem::path& folder);

/// Never throws.
TraineeFile read_trainee_file(const std::filesystem::path& folder);

/// Keeps whatever else a later release has put in it.
void write_trainee_file(const std::filesystem::path& folder, const TraineeFile& trainee);

}  // namespace berm
