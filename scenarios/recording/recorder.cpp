#include "scenarios/recording/recorder.h"

#include <ctime>
#include <future>
#include <optional>
#include <utility>
#include <vector>

#include "io/utc.h"
#include "scenarios/files/portable.h"
#include "scenarios/recording/channel_track.h"
#include "scenarios/recording/command_track.h"
#include "scenarios/recording/grain_track.h"
#include "scenarios/recording/ground_track.h"
#include "scenarios/recording/layout.h"
#include "scenarios/recording/pose_track.h"
#include "scenarios/recording/recording_writer.h"
#include "scenarios/recording/stored_setting.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

/// Channels have a track of their own, at every step.
Frame frame_to_draw(const Simulation& simulation) {
  Frame frame = simulation.frame();
  frame.channels.clear();
  return frame;
}

/// A soil that was given by a path has that for its name.
Scene portable_scene(Scene scene) {
  for (Soil& soil : scene.site.soils) soil.name = std::filesystem::path(soil.name).filename();
  return scene;
}

}  // namespace

class Recorder::Tracks {
 public:
  Tracks(const Simulation& simulation, const std::filesystem::path& path, RecordingKind kind);

  void observe(const Simulation& simulation);
  void finish(const std::string& summary);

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

Recorder::Recorder(Simulation& simulation, const std::filesystem::path& path, RecordingKind kind)
    : tracks_(std::make_unique<Tracks>(simulation, path, kind)) {
  simulation.attach(*this);
}

Recorder::~Recorder() = default;

void Recorder::observe(const Simulation& simulation) { tracks_->observe(simulation); }

void Recorder::finish(const std::string& summary) { tracks_->finish(summary); }

Recorder::Tracks::Tracks(const Simulation& simulation, const std::filesystem::path& path,
                         RecordingKind kind)
    : simulation_(simulation),
      start_(simulation.now()),
      chunk_first_(start_),
      ground_(ground_columns) {
  const Frame frame = frame_to_draw(simulation);
  sampled_ = surfaces_of(frame);
  keyed_.resize(sampled_.size());
  add_channels();
  add_sample(frame);
  Instalment first = end_chunk(frame);
  first.about = {{"kind", kind == RecordingKind::run ? "run" : "attempt"},
                 {"title", simulation.scene().title},
                 {"recorded", utc_text(std::time(nullptr))},
                 {"solver", simulation.solver_id()}};
  first.setting = {{"scene", pack_scene(portable_scene(simulation.scene()))},
                   {"inputs", pack_inputs(portable_inputs(simulation.scenario()))}};
  writer_.emplace(path, first, kind == RecordingKind::run);
}

void Recorder::Tracks::observe(const Simulation& simulation) {
  const Step elapsed = simulation.now() - chunk_first_;
  if (failure_ || elapsed == 0) return;
  commands_.push_back(simulation.last_commands());
  add_channels();
  if (elapsed % sample_steps != 0) return;
  const Frame frame = frame_to_draw(simulation);
  add_sample(frame);
  if (elapsed < chunk_steps) return;
  Instalment instalment = end_chunk(frame);
  await_writer();
  if (failure_) return;
  writing_ = std::async(std::launch::async,
                        [this, next = std::move(instalment)] { writer_->append(next); });
}

void Recorder::Tracks::finish(const std::string& summary) {
  await_writer();
  if (failure_) std::rethrow_exception(failure_);
  Instalment last;
  if (const Step elapsed = simulation_.now() - chunk_first_; elapsed > 0) {
    const Frame frame = frame_to_draw(simulation_);
    if (elapsed % sample_steps != 0) add_sample(frame);
    last = end_chunk(frame);
  }
  last.about = {{"state_hash", simulation_.state_hash()}};
  if (!summary.empty()) last.about["summary"] = summary;
  writer_->append(last);
}

void Recorder::Tracks::await_writer() {
  try {
    if (writing_.valid()) writing_.get();
  } catch (const std::runtime_error&) {
    failure_ = std::current_exception();
  }
}

void Recorder::Tracks::add_channels() {
  for (const double value : simulation_.channels()) channels_.push_back(static_cast<float>(value));
}

void Recorder::Tracks::add_sample(const Frame& frame) {
  poses_.add(frame);
  grains_.add(frame.grains);
  Surfaces now = surfaces_of(frame);
  for (std::size_t i = 0; i < now.size(); ++i) put_ground_changes(ground_, sampled_[i], now[i]);
  sampled_ = std::move(now);
}

Instalment Recorder::Tracks::end_chunk(const Frame& frame) {
  Instalment instalment;
  instalment.step = frame.step;
  instalment.chunk = {
      .first = std::exchange(chunk_first_, frame.step),
      .commands = pack_commands(std::exchange(commands_, {})),
      .ground = ground_.take(),
      .channels = pack_channels(std::exchange(channels_, {}), simulation_.channels().size()),
      .poses = poses_.take(),
      .grains = grains_.take()};
  instalment.events.assign(frame.events->begin() + static_cast<std::ptrdiff_t>(events_written_),
                           frame.events->end());
  events_written_ = frame.events->size();
  if ((frame.step - start_) % keyframe_steps == 0) add_keyframe(instalment);
  if ((frame.step - start_) % checkpoint_steps == 0) instalment.checkpoint = simulation_.save();
  add_channels();
  add_sample(frame);
  return instalment;
}

void Recorder::Tracks::add_keyframe(Instalment& instalment) {
  ColumnWriter out(ground_columns);
  for (int surface = 0; surface < std::ssize(sampled_); ++surface) {
    for (const auto& tile : sampled_[surface]) {
      const auto was = keyed_[surface].find(tile.first);
      if (was != keyed_[surface].end() && was->second == tile.second) continue;
      put_ground_changes(out, {}, {tile});
      instalment.tiles.push_back({surface, tile.first, out.take()});
    }
    for (const auto& tile : keyed_[surface]) {
      if (sampled_[surface].contains(tile.first)) continue;
      put_ground_changes(out, {tile}, {});
      instalment.tiles.push_back({surface, tile.first, out.take()});
    }
  }
  keyed_ = sampled_;
}

}  // namespace berm
