#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "scenarios/simulation/simulation.h"

namespace berm {

/// The recording of a run may be replaced by that of another run. An attempt's never is.
enum class RecordingKind : std::uint8_t { run, attempt };

/// Records a simulation from its present step, as it goes. A second is written while the next is
/// simulated, so a crash loses two at most.
class Recorder final : public Observer {
 public:
  /// Attaches itself to the simulation.
  Recorder(Simulation& simulation, const std::filesystem::path& path, RecordingKind kind);
  ~Recorder() override;

  void observe(const Simulation& simulation) override;

  /// Writes the rest, with the summary as JSON if there is one. Trouble with the disk never stops
  /// the simulation: the recording ends there, and this throws the cause.
  void finish(const std::string& summary = "");

 private:
  class Tracks;
  std::unique_ptr<Tracks> tracks_;
};

}  // namespace berm
