#include "app/desktop/runs/attempt.h"

#include <fmt/core.h>

#include <algorithm>

namespace berm {
namespace {

constexpr Step kept_every = 5 * steps_per_second;

Commands marked_rewound() { return {.events = {{0, "rewound", ""}}}; }

std::string summary_of(const Simulation& simulation) {
  const std::optional<Assessment> assessment = simulation.assessment();
  if (!assessment) return "";
  return fmt::format(R"({{"score":{},"assessment":{}}})", assessment->score, assessment->to_json());
}

}  // namespace

void Attempt::instruct(const Commands& acts) {
  std::ranges::copy(acts.faults, std::back_inserter(next_.faults));
  std::ranges::copy(acts.events, std::back_inserter(next_.events));
}

void Attempt::start_recording(const std::string& trainee) {
  try {
    const std::filesystem::path scenario = simulation_->scenario().inputs.name;
    slot_.emplace(trainee, scenario.stem().string());
    recorder_.emplace(*simulation_, slot_->path(), RecordingKind::attempt);
  } catch (const std::exception& error) {
    failure_ = error.what();
  }
}

void Attempt::keep_state() {
  const Step now = simulation_->now();
  if (!kept_.empty() && now < kept_.back().step + kept_every) return;
  kept_.push_back({now, simulation_->save()});
  if (now - kept_.front().step > most_rewound) kept_.pop_front();
}

void Attempt::step(const Controls& controls, const std::string& trainee) {
  const bool begun = simulation_->scenario().exercise || controls.levers != Levers{};
  if (begun && !recorder_ && !failure_) start_recording(trainee);
  keep_state();
  next_.controls = controls;
  next_.seat = seat();
  simulation_->step(std::exchange(next_, {}));
}

std::unique_ptr<Attempt> Attempt::rewind(Step by) {
  keep_state();
  while (kept_.size() > 1 && kept_.back().step > simulation_->now() - by) kept_.pop_back();
  auto again = std::make_unique<Attempt>(std::make_unique<Simulation>(simulation_->scenario()));
  again->simulation_->restore(kept_.back().state);
  again->kept_ = std::move(kept_);
  again->instruct(marked_rewound());
  instruct(marked_rewound());
  return again;
}

Attempt::Filed Attempt::finish() {
  // What an instructor did during a pause still belongs to the attempt.
  if (!next_.events.empty()) {
    next_.controls = simulation_->last_commands().controls;
    next_.seat = simulation_->last_commands().seat;
    simulation_->step(std::exchange(next_, {}));
  }
  if (failure_) return {{}, "The attempt was not recorded: " + *failure_, true};
  if (!recorder_) return {};
  try {
    recorder_->finish(summary_of(*simulation_));
  } catch (const std::exception& error) {
    failure_ = error.what();
  }
  simulation_->detach(*recorder_);
  recorder_.reset();
  const std::filesystem::path on_seat = slot_->path();
  const std::filesystem::path path = slot_->hand_in();
  if (failure_) {
    return {path, fmt::format("The recording {} ends early: {}", path.string(), *failure_), true};
  }
  if (path != on_seat) return {path, "Recorded " + path.string()};
  return {path, "The records cannot be written now, so the attempt waits in " + path.string(),
          true};
}

}  // namespace berm
