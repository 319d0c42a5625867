#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scenarios/recording/recorder.h"

namespace berm {

/// BERM_RECORDS, or "records" in the seat's home. Each trainee has a folder in it.
std::filesystem::path records_folder();

/// Those who have records, in alphabetical order.
std::vector<std::string> trainee_names();

/// The latest first.
std::vector<std::filesystem::path> attempts_of(const std::string& trainee);

/// A simulation under live controls, which is recorded from the first touch of them.
class Attempt {
 public:
  explicit Attempt(std::unique_ptr<Simulation> simulation) : simulation_(std::move(simulation)) {}

  [[nodiscard]] const Simulation& simulation() const { return *simulation_; }

  /// It goes into the records of whoever first moves a lever. A disk that cannot be written does
  /// not stop the machine; finish() tells of it.
  void step(const Controls& controls, const std::string& trainee);

  /// Says what became of the recording; nothing if no lever was ever moved.
  std::optional<std::string> finish();

 private:
  void start_recording(const std::string& trainee);

  std::unique_ptr<Simulation> simulation_;

  std::filesystem::path path_;
  std::optional<Recorder> recorder_;
  std::optional<std::string> failure_;
};

}  // namespace berm
