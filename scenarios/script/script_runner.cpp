#include "scenarios/script/script_runner.h"

#include <algorithm>

#include "io/names.h"
#include "scenarios/operators/operators.h"
#include "sim/core/input_error.h"
#include "vehicles/fleet/fleet.h"
#include "vehicles/fleet/way.h"

namespace berm {

ScriptRunner::ScriptRunner(const Scenario& scenario, const Fleet& fleet, const World& world,
                           const std::vector<std::string>& channel_names, const CrewScript* crew)
    : machine_(crew != nullptr ? crew->machine : ""),
      script_(crew != nullptr ? &crew->script : &scenario.script),
      fleet_(&fleet),
      world_(&world),
      awaited_(script_->size()),
      hands_(crew != nullptr ? crew->clumsiness : scenario.clumsiness,
             scenario.clumsiness.seed.value_or(scenario.world.seed) +
                 fleet.index_of(machine_).value_or(0)) {
  if (const MachineSetup* setup = scenario.fleet.find(machine_)) {
    const OperatorKind* kind = operator_for(setup->kind);
    if (kind != nullptr) operator_ = kind->make(*fleet.find(machine_), fleet, world, scenario);
  }
  for (std::size_t i = 0; i < script_->size(); ++i) {
    const ScriptStep& step = (*script_)[i];
    if (const auto* wait = std::get_if<Wait>(&step.action)) {
      awaited_[i] = require_channel(channel_names, wait->channel, step.where);
    }
  }
}

ScriptRunner::Outcome ScriptRunner::play(const LeverTrace& trace, Commands& cue) const {
  if (trace.length == 0) return Outcome::ended;
  cue.controls.levers = trace.at(seconds(elapsed_ + 1));
  cue.controls.horn = trace.horn;
  return elapsed_ + 1 < trace.length ? Outcome::goes_on : Outcome::ends_with_this_cue;
}

ScriptRunner::Outcome ScriptRunner::play(const Switches& switches, Commands& cue) {
  Controls& controls = cue.controls;
  controls.key_on = switches.key_on.value_or(controls.key_on);
  controls.unlocked = switches.unlocked.value_or(controls.unlocked);
  controls.throttle = switches.throttle.value_or(controls.throttle);
  controls.auto_idle = switches.auto_idle.value_or(controls.auto_idle);
  controls.fast_travel = switches.fast_travel.value_or(controls.fast_travel);
  controls.hooked = switches.hooked.value_or(controls.hooked);
  controls.belt = switches.belt.value_or(controls.belt);
  return Outcome::ended;
}

ScriptRunner::Outcome ScriptRunner::play(const Look& look, Commands& cue) {
  double& gaze_deg = cue.controls.gaze_deg;
  gaze_deg = turn_head_deg(gaze_deg, look.to_deg);
  return gaze_deg == look.to_deg ? Outcome::ends_with_this_cue : Outcome::goes_on;
}

ScriptRunner::Outcome ScriptRunner::play(const Wait& wait, Commands& cue) const {
  const double value = channels_[awaited_[index_]];
  if (value >= wait.min && value <= wait.max) return Outcome::ended;
  if (elapsed_ >= wait.longest) return Outcome::gave_up;
  cue.controls.levers = wait.levers;
  return Outcome::goes_on;
}

ScriptRunner::Outcome ScriptRunner::play(const LogEntry& entry, Commands& cue) const {
  cue.events.push_back({world_->now(), entry.kind, entry.text});
  return Outcome::ended;
}

ScriptRunner::Outcome ScriptRunner::play(const Fault& fault, Commands& cue) {
  cue.faults.push_back(fault);
  return Outcome::ended;
}

/// Crew slow and stop for what is in their way. The seat's script does just what it says.
void ScriptRunner::give_way(Levers& levers) {
  if (machine_.empty()) return;
  const Levers wanted = levers;
  for (const double eased : {0.75, 0.55, 0.4, 0.3, 0.0}) {
    if (!is_way_blocked(*fleet_->find(machine_), levers, fleet_->machines(), *world_)) return;
    waiting_with_ = wanted;
    std::ranges::transform(wanted, levers.begin(), [=](double lever) { return eased * lever; });
  }
}

ScriptRunner::Outcome ScriptRunner::play(const Job& job, Commands& cue) {
  try {
    const Progress progress =
        operator_->work(job, waiting_with_.value_or(hands_.meant()), cue.controls);
    waiting_with_.reset();
    if (progress == Progress::working) {
      give_way(cue.controls.levers);
      return Outcome::goes_on;
    }
    return progress == Progress::done ? Outcome::ended : Outcome::gave_up;
  } catch (const CannotDo& reason) {
    throw InputError((*script_)[index_].where + ": " + reason.what());
  }
}

Commands ScriptRunner::next(std::span<const double> channels, const Controls& held) {
  channels_ = channels;
  Commands cue{.controls = held, .seat = machine_};
  cue.controls.levers = {};
  cue.controls.horn = false;
  while (!done()) {
    const ScriptStep& step = (*script_)[index_];
    const Outcome outcome =
        std::visit([&](const auto& action) { return play(action, cue); }, step.action);
    if (outcome == Outcome::goes_on) {
      ++elapsed_;
      break;
    }
    if (outcome == Outcome::gave_up) {
      cue.events.push_back({world_->now(), "gave-up", step.name, Vec3::Zero(), machine_});
    }
    ++index_;
    elapsed_ = 0;
    if (outcome == Outcome::ends_with_this_cue) break;
  }
  cue.controls.levers = hands_.move(cue.controls.levers, world_->now());
  return cue;
}

}  // namespace berm
