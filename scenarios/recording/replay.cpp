#include "scenarios/recording/replay.h"

#include <algorithm>
#include <utility>

#include "scenarios/files/scenario_file.h"
#include "scenarios/recording/channel_track.h"
#include "scenarios/recording/format_1/upgrade.h"
#include "scenarios/recording/ground_track.h"
#include "scenarios/recording/scene_checks.h"
#include "scenarios/simulation/simulation.h"
#include "sim/core/input_error.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

std::size_t samples_in(const Recording::Span& chunk) {
  return (chunk.last - chunk.first + sample_steps - 1) / sample_steps + 1;
}

}  // namespace

Replay::Replay(const std::filesystem::path& path, int threads, MonitorFactory monitor)
    : recording_(path),
      threads_(threads),
      monitor_(monitor),
      scene_(recording_.scene()),
      grids_(surface_grids(scene_)),
      events_(recording_.events()) {
  if (recording_.format() == 1) grids_.resize(format_1::surfaces, scene_.site.grid);
}

void Replay::get_changes(ColumnReader& in, Surfaces& surfaces, int surface) const {
  get_ground_changes(in, surfaces[surface], grids_[surface],
                     static_cast<int>(scene_.site.soils.size()));
}

void Replay::load_keyframe(Step keyframe) {
  Surfaces surfaces(grids_.size());
  for (int surface = 0; surface < std::ssize(surfaces); ++surface) {
    for (const std::string& tile : recording_.tiles(surface, keyframe)) {
      ColumnReader in(tile, ground_columns);
      get_changes(in, surfaces, surface);
    }
  }
  ground_ = {surfaces};
}

void Replay::play_ground(const Recording::Span& chunk) {
  const std::string track = recording_.track(chunk, "ground");
  ColumnReader in(track, ground_columns);
  Surfaces surfaces = ground_.back();
  ground_.resize(samples_in(chunk));
  for (Surfaces& sample : ground_) {
    for (int surface = 0; surface < std::ssize(surfaces); ++surface) {
      get_changes(in, surfaces, surface);
    }
    sample = surfaces;
  }
}

void Replay::load_chunk(const Recording::Span& chunk) {
  const std::optional<Recording::Span> last = std::exchange(chunk_, std::nullopt);
  // Playing on keeps the addresses of tiles that do not change, which spares the picture work.
  const bool plays_on =
      last && last->last <= chunk.first && chunk.first - last->last < keyframe_steps;
  Step from = chunk.first - (chunk.first - recording_.span().first) % keyframe_steps;
  if (plays_on) {
    from = last->last;
  } else {
    load_keyframe(from);
  }
  for (; from <= chunk.first; from += chunk_steps) play_ground(recording_.chunk_at(from));

  grains_ = read_grain_track(recording_.track(chunk, "grains"), samples_in(chunk),
                             static_cast<int>(scene_.site.soils.size()));
  poses_ = PoseTrack(recording_.track(chunk, "poses"), recording_.format());
  channels_ = unpack_channels(recording_.track(chunk, "channels"), scene_.channel_names.size(),
                              chunk.last - chunk.first + 1);
  chunk_ = chunk;
}

Frame Replay::frame_at(Step step) {
  step = std::clamp(step, recording_.span().first, recording_.span().last);
  const Recording::Span chunk = recording_.chunk_at(step);
  if (!chunk_ || chunk_->first != chunk.first) load_chunk(chunk);

  const Step into = step - chunk.first;
  const std::size_t before = step == chunk.last ? samples_in(chunk) - 1 : into / sample_steps;
  const std::size_t after = std::min(before + 1, samples_in(chunk) - 1);
  const Step since = step == chunk.last ? 0 : into % sample_steps;
  const Step apart = std::clamp<Step>(chunk.last - step + since, 1, sample_steps);
  const double share = static_cast<double>(since) / static_cast<double>(apart);

  Frame frame = poses_.between(before, after, share);
  require_fitting(frame, scene_);
  frame.step = step;
  frame.grains = grains_between(grains_[before], grains_[after], share,
                                seconds(before == after ? sample_steps : apart));
  auto surface = ground_[before].begin();
  frame.ground = *surface++;
  for (std::size_t i = 0; i < frame.machines.size(); ++i) {
    frame.machines[i].loads.resize(scene_.machines[i].beds.size());
    for (Surface& load : frame.machines[i].loads) load = *surface++;
  }
  const auto row = channels_.begin() + into * std::ssize(scene_.channel_names);
  frame.channels.assign(row, row + std::ssize(scene_.channel_names));

  // An event bears the step at whose start or during which it happened.
  const auto end = step == recording_.span().last
                       ? events_.end()
                       : std::ranges::lower_bound(events_, step, {}, &Event::step);
  if (end - events_.begin() != std::ssize(*events_so_far_)) {
    events_so_far_ = std::make_shared<EventLog>(events_.begin(), end);
  }
  frame.events = events_so_far_;
  return frame;
}

std::unique_ptr<Simulation> Replay::resume_at(Step step) {
  return resimulate_to(recording_, step, threads_, monitor_);
}

std::unique_ptr<Simulation> resimulate_to(Recording& recording, Step step, int threads,
                                          MonitorFactory monitor) {
  step = std::clamp(step, recording.span().first, recording.span().last);
  auto simulation =
      std::make_unique<Simulation>(reload_scenario(recording.inputs(), threads, monitor));
  if (step > 0 && simulation->solver_id() == recording.about("solver")) {
    simulation->restore(recording.checkpoint(step).state);
  } else if (recording.span().first > 0) {
    throw InputError(
        "this recording starts part way through a run, from a checkpoint of another "
        "build of Berm; it can be watched, but not simulated again");
  }
  while (simulation->now() < step) {
    const std::optional<Commands> commands = recording.commands_at(simulation->now());
    if (!commands) damaged("a checkpoint is out of place");
    simulation->step(*commands);
  }
  return simulation;
}

}  // namespace berm
