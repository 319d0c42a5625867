#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "scenarios/recording/grain_track.h"
#include "scenarios/recording/layout.h"
#include "scenarios/recording/pose_track.h"
#include "scenarios/recording/recording_writer.h"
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

  void observe(const Simulation& simulation) override;

  /// Writes the rest, with the summary as JSON if there is one. Trouble with the disk never stops
  /// the simulation: the recording ends there, and this throws the cause.
  void finish(const std::string& summary = "");

 private:
  void add_channels();
  void add_sample(const Frame& frame);
  Instalment end_chunk(const Frame& frame);
  void add_keyframe(Instalment& instalment);
  void await_writer();

  const Simulation& simulation_;
  Step start_;
  Step chunk_first_;
  std::vector<Commands> commands_;
  std::vector<float> channels_;
  PoseTrackWriter poses_;
  GrainTrackWriter grains_;
  ColumnWriter ground_;
  Surfaces sampled_;
  Surfaces keyed_;
  std::size_t events_written_ = 0;
  std::optional<RecordingWriter> writer_;
  std::exception_ptr failure_;
  std::future<void> writing_;  ///< Last, so that it is waited for before the writer goes.
};

}  // namespace berm
