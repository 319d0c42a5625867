#include "app/desktop/runs/attempt.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <cstdlib>

#include "app/desktop/seat_files.h"
#include "scenarios/files/folders.h"

namespace berm {

std::filesystem::path records_folder() {
  const char* shared = std::getenv("BERM_RECORDS");
  return shared != nullptr && *shared != 0 ? shared : home_folder() / "records";
}

std::vector<std::string> trainee_names() {
  std::vector<std::string> names;
  for (const std::filesystem::path& path : entries_of(records_folder())) {
    std::error_code unreadable;
    if (std::filesystem::is_directory(path, unreadable)) names.push_back(path.filename().string());
  }
  return names;
}

std::vector<std::filesystem::path> attempts_of(const std::string& trainee) {
  std::vector<std::filesystem::path> paths = entries_of(records_folder() / as_file_name(trainee));
  std::erase_if(paths, [](const auto& path) { return path.extension() != ".berm"; });
  std::ranges::reverse(paths);
  return paths;
}

void Attempt::start_recording(const std::string& trainee) {
  const std::filesystem::path scenario = simulation_->scenario().inputs.name;
  const std::filesystem::path folder = records_folder() / as_file_name(trainee);
  try {
    std::filesystem::create_directories(folder);
    path_ = unused_path(folder / fmt::format("{:%Y-%m-%d-%H%M%S}-{}.berm",
                                             fmt::localtime(std::time(nullptr)),
                                             as_file_name(scenario.stem().string())));
    recorder_.emplace(*simulation_, path_, RecordingKind::attempt);
  } catch (const std::exception& error) {
    failure_ = error.what();
  }
}

void Attempt::step(const Controls& controls, const std::string& trainee) {
  if (!recorder_ && !failure_ && controls.levers != Levers{}) start_recording(trainee);
  simulation_->step({.controls = controls});
}

std::optional<std::string> Attempt::finish() {
  if (failure_) return "The attempt was not recorded: " + *failure_;
  if (!recorder_) return {};
  try {
    recorder_->finish();
  } catch (const std::exception& error) {
    return fmt::format("The recording {} ends early: {}", path_.string(), error.what());
  }
  return "Recorded " + path_.string();
}

}  // namespace berm
