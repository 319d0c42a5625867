#include "scenarios/recording/opening.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "scenarios/files/scenario_file.h"
#include "scenarios/recording/replay.h"
#include "scenarios/simulation/simulation.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

bool is_endless(const Scenario& scenario) {
  return !scenario.has_script() && !scenario.duration && !scenario.exercise;
}

/// Simulates a scenario as far as it is asked to, and keeps states to go back to.
class ScriptPlayback final : public Playback {
 public:
  explicit ScriptPlayback(Scenario scenario) {
    constexpr Step idle_steps = 60 * steps_per_second;
    if (is_endless(scenario)) scenario.duration = idle_steps;
    last_step_ = scenario.duration;
    simulation_ = std::make_unique<Simulation>(std::move(scenario));
    scene_ = simulation_->scene();
    states_.push_back(compress(simulation_->save()));
  }

  [[nodiscard]] const Scene& scene() const override { return scene_; }
  [[nodiscard]] std::optional<Step> last_step() const override { return last_step_; }

  Frame frame_at(Step step) override {
    go_to(step);
    return simulation_->frame();
  }

  std::unique_ptr<Simulation> resume_at(Step step) override {
    go_to(step);
    return restored(simulation_->save());
  }

 private:
  static constexpr Step state_steps = 5 * steps_per_second;

  [[nodiscard]] std::unique_ptr<Simulation> restored(const std::string& state) const {
    auto simulation = std::make_unique<Simulation>(simulation_->scenario());
    simulation->restore(state);
    return simulation;
  }

  void go_to(Step step) {
    step = std::max<Step>(step, 0);
    const Step state = std::min(step / state_steps, std::ssize(states_) - 1);
    if (step < simulation_->now() || state * state_steps > simulation_->now()) {
      simulation_ = restored(decompress(states_[state]));
    }
    while (simulation_->now() < step) {
      const std::optional<Commands> commands = simulation_->scripted();
      if (!commands) {
        last_step_ = simulation_->now();
        return;
      }
      simulation_->step(*commands);
      if (simulation_->now() == std::ssize(states_) * state_steps) {
        states_.push_back(compress(simulation_->save()));
      }
    }
  }

  std::unique_ptr<Simulation> simulation_;
  Scene scene_;
  std::optional<Step> last_step_;
  std::vector<std::string> states_;
};

void refuse_overrides(const RunOptions& options) {
  if (options.overrides.empty()) return;
  throw InputError("--set changes a scenario, and cannot change a recording");
}

}  // namespace

std::unique_ptr<Playback> open_playback(const std::string& name, const RunOptions& options,
                                        MonitorFactory monitor) {
  if (!is_recording(name))
    return std::make_unique<ScriptPlayback>(load_scenario(name, options, monitor));
  refuse_overrides(options);
  return std::make_unique<Replay>(name, options.threads, monitor);
}

Run open_run(const std::string& name, const RunOptions& options, Step from,
             MonitorFactory monitor) {
  if (is_recording(name)) {
    refuse_overrides(options);
    auto recording = std::make_shared<Recording>(name);
    if (const Step last = recording->span().last; from > last) {
      throw InputError(fmt::format("the recording ends at {:.2f} s", seconds(last)));
    }
    std::unique_ptr<Simulation> simulation =
        resimulate_to(*recording, from, options.threads, monitor);
    CommandSource levers = [recording, run = simulation.get()] {
      return recording->commands_at(run->now());
    };
    return {std::move(simulation), std::move(levers), recording->about("kind") == "run"};
  }
  if (from != 0) throw InputError("only a recording can be run from part way through");
  Scenario scenario = load_scenario(name, options, monitor);
  if (is_endless(scenario)) {
    throw InputError(name + " would never end: give it a [[script]] or a duration_s");
  }
  auto simulation = std::make_unique<Simulation>(std::move(scenario));
  CommandSource script = [run = simulation.get()] { return run->scripted(); };
  return {std::move(simulation), std::move(script)};
}

}  // namespace berm
