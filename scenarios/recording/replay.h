#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "scenarios/recording/grain_track.h"
#include "scenarios/recording/playback.h"
#include "scenarios/recording/pose_track.h"
#include "scenarios/recording/recording.h"
#include "scenarios/spec/scenario.h"

namespace berm {

/// Shows what a recording holds. It simulates nothing, so it shows the same in every release.
class Replay final : public Playback {
 public:
  /// The threads and the monitor are for resume_at.
  Replay(const std::filesystem::path& path, int threads, MonitorFactory monitor);

  [[nodiscard]] const Scene& scene() const override { return scene_; }
  Frame frame_at(Step step) override;
  [[nodiscard]] std::optional<Step> last_step() const override { return recording_.span().last; }
  std::unique_ptr<Simulation> resume_at(Step step) override;

 private:
  void load_chunk(const Recording::Span& chunk);
  void load_keyframe(Step keyframe);
  void play_ground(const Recording::Span& chunk);
  void get_changes(ColumnReader& in, Surfaces& surfaces, int surface) const;

  Recording recording_;
  int threads_;
  MonitorFactory monitor_;
  Scene scene_;
  std::vector<Grid> grids_;  ///< Of each surface in the ground track.
  EventLog events_;
  std::shared_ptr<const EventLog> events_so_far_ = std::make_shared<EventLog>();

  // One chunk, decoded.
  std::optional<Recording::Span> chunk_;
  std::vector<Surfaces> ground_;
  std::vector<GrainSample> grains_;
  PoseTrack poses_;
  std::vector<float> channels_;
};

/// A simulation at a step of a recording: from the latest checkpoint, and then by its levers.
std::unique_ptr<Simulation> resimulate_to(Recording& recording, Step step, int threads,
                                          MonitorFactory monitor);

}  // namespace berm
