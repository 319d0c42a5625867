#include "app/desktop/runs/player.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "app/desktop/cab/cab_reader.h"
#include "app/desktop/runs/wire_warning.h"
#include "scenarios/recording/recording.h"
#include "sim/core/input_error.h"
#include "training/runs/open.h"
#include "vehicles/fleet/fleet.h"

namespace berm {
namespace {

Scenario scenario_named(const std::string& name, const RunOptions& options) {
  if (!is_recording(name)) return load_scenario(name, options);
  ScenarioInputs inputs = Recording(name).inputs();
  inputs.seed = options.seed;
  return reload_scenario(std::move(inputs), options.threads);
}

/// Each attempt at an exercise has a seed of its own, so buried services are never where they were.
Scenario scenario_to_attempt(const Programme& programme) {
  Scenario scenario = scenario_named(programme.name, programme.options);
  if (!scenario.exercise || programme.options.seed) return scenario;
  RunOptions options = programme.options;
  constexpr unsigned seeds = 1'000'000'000;
  options.seed = static_cast<int>(std::random_device()() % seeds);
  return scenario_named(programme.name, options);
}

/// None if the run has neither a design nor an exercise, or if this release cannot read the files
/// that a recording keeps: it can still be watched.
std::optional<Scenario> scenario_watched(const Programme& programme, const Scene& scene) {
  const auto has = [&](std::string_view name) { return find_channel(scene.channel_names, name); };
  if (!has("design.done") && !has("exercise.score")) return {};
  if (!is_recording(programme.name)) return load_scenario(programme.name, programme.options);
  try {
    return reload_scenario(Recording(programme.name).inputs(), 1);
  } catch (const InputError&) {
    return {};
  }
}

/// A recording does not say where its files were, so it stands in for any that had a path.
Programme programme_again(const Programme& programme, const ScenarioInputs& inputs) {
  const bool had_paths =
      std::filesystem::path(inputs.name).has_extension() || !inputs.overrides.empty();
  if (had_paths && is_recording(programme.name)) return {programme.name};
  return {inputs.name, {inputs.overrides}};
}

std::shared_ptr<const Result> result_of(AttemptRecord record, const Programme& programme,
                                        const Scenario& scenario, const Scene& scene,
                                        const Surface& set_out, const Frame& last) {
  return std::make_shared<Result>(
      Result{std::move(record), scenario.exercise->par,
             survey_as_dug(scene.site, last.ground, scenario.design, set_out),
             programme_again(programme, scenario.inputs)});
}

}  // namespace

void Player::open_now(const Programme& programme) {
  if (programme.live) {
    go_live(
        std::make_unique<Attempt>(std::make_unique<Simulation>(scenario_to_attempt(programme))));
    now_.scene = std::make_shared<Scene>(attempt_->simulation().scene());
    now_.from_recording = false;
    set_out_ = now_.frame->ground;
  } else {
    start_watching(programme);
  }
  now_.programme = programme;
  ++now_.run;
  published_.set(now_);
}

void Player::describe(const Scenario& scenario) {
  now_.design = scenario.design ? std::make_shared<Design>(*scenario.design) : nullptr;
  now_.exercise = scenario.exercise ? std::make_shared<Exercise>(*scenario.exercise) : nullptr;
}

void Player::go_live(std::unique_ptr<Attempt> attempt) {
  auto cabs =
      std::make_shared<Cabs>(load_cabs(attempt->simulation().scene(), SceneSource::simulation));
  close();
  playback_.reset();
  attempt_ = std::move(attempt);
  const Simulation& simulation = attempt_->simulation();
  seat_->set_switches(simulation.last_commands().controls);
  describe(simulation.scenario());
  now_.frame = std::make_shared<Frame>(simulation.frame());
  now_.cabs = std::move(cabs);
  now_.result = nullptr;
  now_.paused_by_instructor = false;
  fit_seat();
}

void Player::fit_seat() {
  const Cab* cab = now_.cab();
  LeverLayout layout = cab != nullptr ? cab->layout : default_lever_layout();
  seat_->set_layout(std::move(layout));
}

void Player::move_to_next_seat() {
  const Fleet& fleet = attempt_->simulation().fleet();
  const std::size_t count = fleet.machines().size();
  std::size_t next = fleet.index_of(attempt_->seat()).value_or(count - 1);
  do {
    next = (next + 1) % count;
  } while (fleet.machines()[next]->model().levers.empty());
  const Machine& machine = *fleet.machines()[next];
  attempt_->move_to(machine.name());
  {
    const auto seat = seat_.lock();
    seat->set_layout(now_.cabs->machines.at(next).layout);
    seat->set_switches(machine.controls());
  }
  messages_->push_back(machine.name().empty()
                           ? "You are back in your own machine."
                           : "You are now in the machine named " + machine.name() + '.');
}

void Player::start_watching(const Programme& programme) {
  std::unique_ptr<Playback> playback = open_playback(programme.name, programme.options);
  const bool recorded = is_recording(programme.name);
  // The scene stays for a replay of the same attempt, which spares the screens a new renderer.
  const bool same = now_.result && now_.result->record.recording == programme.name;
  Moment next;
  next.run = now_.run;
  next.from_recording = recorded;
  next.scene = same ? now_.scene : std::make_shared<Scene>(playback->scene());
  next.cabs = std::make_shared<Cabs>(
      load_cabs(*next.scene, recorded ? SceneSource::recording : SceneSource::simulation));
  const Frame first = playback->frame_at(0);
  next.first = first.step;
  const Surface set_out = first.step == 0 ? first.ground : Surface();
  const std::optional<Scenario> scenario = scenario_watched(programme, *next.scene);
  // A recording gives all its events at once. A script would have to be run to its end for them.
  const Frame last = playback->frame_at(recorded ? *playback->last_step() : 0);
  next.events = last.events;
  if (recorded && scenario && scenario->exercise) {
    AttemptRecord record = read_attempt(programme.name);
    if (record.assessment)
      next.result = result_of(std::move(record), programme, *scenario, *next.scene, set_out, last);
  }
  const bool debrief = programme.opening == Programme::Opening::debrief && next.result;
  next.frame = std::make_shared<Frame>(debrief ? last : playback->frame_at(programme.from));
  next.furthest = next.frame->step;

  close();
  now_ = next;
  set_out_ = set_out;
  if (scenario) describe(*scenario);
  position_ = static_cast<double>(now_.frame->step);
  playback_ = std::move(playback);
  fit_seat();
  if (now_.cabs->unrecorded.empty()) return;
  messages_->push_back(
      fmt::format("This recording has no {}, so some gauges or sounds are left out.",
                  fmt::join(now_.cabs->unrecorded, ", ")));
}

void Player::close() {
  if (!attempt_) return;
  const Attempt::Filed filed = std::exchange(attempt_, nullptr)->finish();
  if (!filed.report.empty()) messages_->push_back(filed.report);
}

void Player::conclude() {
  const std::unique_ptr<Attempt> attempt = std::move(attempt_);
  const Attempt::Filed filed = attempt->finish();
  // The debrief is word enough of an attempt that is safely in the records.
  if (filed.in_trouble) messages_->push_back(filed.report);
  const Simulation& simulation = attempt->simulation();
  AttemptRecord record = filed.recording ? read_attempt(*filed.recording) : AttemptRecord();
  record.assessment = simulation.assessment();
  show(simulation.frame());
  now_.result = result_of(std::move(record), now_.programme, simulation.scenario(), *now_.scene,
                          set_out_, *now_.frame);
  now_.paused_by_instructor = false;
  if (!filed.in_trouble) deliver_waiting();
}

void Player::open(const Programme& programme) {
  ask([this, programme] { open_now(programme); });
}

void Player::toggle_playing() {
  ask([this] {
    now_.playing = !now_.playing;
    if (now_.playing && now_.at_end()) position_ = static_cast<double>(now_.first);
  });
}

void Player::set_speed(double speed) {
  ask([this, speed] { now_.speed = speed; });
}

void Player::seek(Step step) {
  ask([this, step] { position_ = static_cast<double>(step); });
}

void Player::skip(Step steps, bool then_stop) {
  ask([this, steps, then_stop] {
    position_ += static_cast<double>(steps);
    now_.playing = now_.playing && !then_stop;
  });
}

void Player::take_over() {
  ask([this] {
    if (!playback_) return;
    go_live(std::make_unique<Attempt>(playback_->resume_at(now_.frame->step)));
    // A recording may be older than some of the channels.
    const Scene& scene = attempt_->simulation().scene();
    if (scene.channel_names != now_.scene->channel_names)
      now_.scene = std::make_shared<Scene>(scene);
    attempt_->instruct({.events = {{0, "taken-over", ""}}});
    now_.programme.live = true;
  });
}

void Player::change_seats() {
  ask([this] {
    if (attempt_ && now_.can_change_seats()) move_to_next_seat();
  });
}

void Player::end_attempt() {
  ask([this] {
    if (attempt_ && now_.exercise) conclude();
  });
}

void Player::instruct(const Commands& acts) {
  ask([this, acts] {
    if (attempt_) attempt_->instruct(acts);
  });
}

void Player::pause(bool paused) {
  ask([this, paused] { now_.paused_by_instructor = paused && attempt_; });
}

void Player::rewind(Step by) {
  ask([this, by] {
    if (!attempt_) return;
    go_live(attempt_->rewind(by));
    now_.paused_by_instructor = true;
  });
}

void Player::tick() {
  for (const auto& request : requests_.take()) {
    try {
      request();
    } catch (const InputError& error) {
      messages_->push_back(error.what());
    }
  }
  const bool released = released_run_ == now_.run;
  now_.moving = attempt_ ? released && !now_.paused_by_instructor && !seat_->holds_run()
                         : released && playback_ && now_.playing;
  if (attempt_ && now_.moving) advance_attempt();
  if (playback_) advance_playback();
  published_.set(now_);
}

void Player::advance_attempt() {
  const Simulation& simulation = attempt_->simulation();
  Controls controls;
  {
    const auto seat = seat_.lock();
    controls = seat->controls();
    // After a pause the seat holds the levers neutral, which is not the trainee raising the lock.
    controls.unlocked |= simulation.last_commands().controls.unlocked && !seat->lock_lever_up();
  }
  attempt_->step(controls, trainee());
  show(simulation.frame());
  if (simulation.attempt_over()) conclude();
}

void Player::advance_playback() {
  position_ = std::max(position_ + (now_.moving ? now_.speed : 0), static_cast<double>(now_.first));
  const auto step = static_cast<Step>(position_);
  if (step != now_.frame->step) show(playback_->frame_at(step));

  const std::optional<Step> last = playback_->last_step();
  now_.furthest = last.value_or(std::max(now_.furthest, now_.frame->step));
  if (now_.frame->events->size() > now_.events->size()) now_.events = now_.frame->events;
  now_.end_known = last.has_value();
  if (last && step >= *last) {
    position_ = static_cast<double>(*last);
    now_.playing = false;
  }
}

void Player::show(Frame frame) {
  const double last_blow = now_.cues.blow;
  if (frame.seat && frame.seat != now_.frame->seat)
    seat_->set_layout(now_.cabs->at_seat(frame)->layout);
  now_.cues = cues_between(*now_.scene, *now_.cabs, *now_.frame, frame);
  if (now_.cues.blow > 0) {
    ++now_.blows;
  } else {
    now_.cues.blow = last_blow;
  }
  const auto before = std::exchange(now_.frame, std::make_shared<Frame>(std::move(frame)));
  now_.cues.buzzer = wire_buzzer(now_, *before);
}

}  // namespace berm
