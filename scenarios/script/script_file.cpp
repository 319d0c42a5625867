#include "scenarios/script/script_file.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "scenarios/operators/operators.h"
#include "scenarios/script/trace_file.h"

namespace berm {
namespace {

using Action = decltype(ScriptStep::action);

constexpr std::size_t most_script_steps = 100'000;
constexpr int deepest_repeat = 8;
constexpr double usual_timeout_s = 60;

Levers read_levers(const Table& step, const Setting& setting) {
  Levers levers{};
  if (setting.machine == nullptr) return levers;
  for (LeverIndex lever = 0; lever < setting.machine->levers.size(); ++lever) {
    levers[lever] = step.real(setting.machine->levers[lever].name, {-1, 1}, 0);
  }
  return levers;
}

Action read_held_levers(const Table& step, const Setting& setting) {
  return LeverTrace{.rows = {{0, read_levers(step, setting)}},
                    .length = steps(step.real("for_s", time_range_s)),
                    .horn = step.flag("horn", false)};
}

Action read_trace(const Table& step, const Setting& setting) {
  return read_lever_trace(step.file("file"), setting.machine->lever_names());
}

Action read_switches(const Table& step, const Setting& /*setting*/) {
  const auto flag = [&](Table::Key key) {
    return step.has(key) ? std::optional(step.flag(key)) : std::nullopt;
  };
  return Switches{flag("key"),       flag("unlocked"),    step.optional_real("throttle", {0, 1}),
                  flag("auto_idle"), flag("fast_travel"), flag("hooked"),
                  flag("belt")};
}

Action read_wait(const Table& step, const Setting& setting) {
  if (!step.has("channel")) {
    return LeverTrace{.rows = {}, .length = steps(step.real("for_s", time_range_s))};
  }
  const double min = step.real("min", any_number, any_number.min);
  Wait wait{.channel = step.text("channel"),
            .min = min,
            .max = step.real("max", {min, any_number.max}, any_number.max),
            .longest = steps(step.real("timeout_s", time_range_s, usual_timeout_s)),
            .levers = read_levers(step, setting)};
  if (!step.has("min") && !step.has("max")) {
    step.reject_own_unknown_keys();
    step.fail("channel", "waiting on a channel needs min or max");
  }
  return wait;
}

template <class Enum, std::size_t Count>
Enum read_named(const Table& step, Table::Key key, const std::array<Enum, Count>& values) {
  std::vector<std::string> names;
  names.reserve(Count);
  for (const Enum value : values) names.emplace_back(name_of(value));
  return values[step.choice(key, names)];
}

Action read_fault(const Table& step, const Setting& setting) {
  constexpr std::array kinds{FaultKind::drift, FaultKind::burst_hose, FaultKind::stuck_valve,
                             FaultKind::none};
  return Fault{read_named(step, "kind", kinds), step.choice("on", setting.machine->lever_names()),
               step.real("severity", {0.01, 100}, 1)};
}

Action read_camera(const Table& step, const Setting& setting) {
  std::vector<std::string> names{"cab", "orbit", "bucket", "top", "sky"};
  for (const FixedCamera& camera : setting.cameras) names.push_back(camera.name);
  return LogEntry{"camera", names[step.choice("name", names)]};
}

Action read_caption(const Table& step, const Setting& /*setting*/) {
  return LogEntry{"caption", step.text("text")};
}

Action read_look(const Table& step, const Setting& /*setting*/) {
  return Look{step.real("to_deg", {-180, 180})};
}

Action read_worker(const Table& /*step*/, const Setting& /*setting*/) {
  return LogEntry{"worker", ""};
}

struct StepReader {
  const char* name;
  Action (*read)(const Table& step, const Setting& setting);
  bool needs_machine;
};

constexpr std::array step_readers{
    StepReader{"levers", read_held_levers, true}, StepReader{"trace", read_trace, true},
    StepReader{"set", read_switches, true},       StepReader{"wait", read_wait, false},
    StepReader{"fault", read_fault, true},        StepReader{"camera", read_camera, false},
    StepReader{"caption", read_caption, false},   StepReader{"look", read_look, true},
    StepReader{"worker", read_worker, true}};

OperatorKind operator_in(const Setting& setting) {
  if (setting.machine == nullptr) return usual_operator();
  const OperatorKind* kind = operator_for(setting.machine->kind);
  return kind != nullptr ? *kind : OperatorKind{};
}

class ScriptReader {
 public:
  explicit ScriptReader(const Setting& setting)
      : setting_(setting), operator_(operator_in(setting)) {
    for (const StepReader& reader : step_readers) verbs_.emplace_back(reader.name);
    for (const JobReader& reader : operator_.jobs) verbs_.emplace_back(reader.name);
    verbs_.emplace_back("repeat");
  }

  /// `prefix` numbers the steps within a repeat, as in "step 2.1".
  [[nodiscard]] Script read(const std::vector<Table>& tables, const std::string& prefix,
                            int depth) const {
    Script script;
    for (int number = 1; const Table& step : tables) {
      const std::string place = prefix + std::to_string(number++);
      const std::size_t verb = step.choice("do", verbs_);
      if (verb + 1 == verbs_.size()) {
        append_repeat(step, place, depth, script);
        continue;
      }
      const std::string name = fmt::format("step {} ({})", place, verbs_[verb]);
      script.push_back({read_action(step, verb), name, step.where() + ": " + name});
    }
    return script;
  }

 private:
  [[nodiscard]] Action read_action(const Table& step, std::size_t verb) const {
    const bool is_job = verb >= step_readers.size();
    if (setting_.machine == nullptr && (is_job || step_readers[verb].needs_machine)) {
      step.fail("do", "this step needs a [machine]");
    }
    if (is_job) return operator_.jobs[verb - step_readers.size()].read(step, setting_);
    return step_readers[verb].read(step, setting_);
  }

  void append_repeat(const Table& step, const std::string& place, int depth, Script& script) const {
    if (depth == deepest_repeat) {
      step.fail("do", fmt::format("repeats nest at most {} deep", deepest_repeat));
    }
    const std::size_t times = step.whole("times", {1, most_script_steps});
    const Script body = read(step.tables("steps"), place + ".", depth + 1);
    if (body.empty()) {
      step.reject_own_unknown_keys();
      step.fail("steps", "a repeat needs steps, each under [[script.steps]]");
    }
    if (script.size() + times * body.size() > most_script_steps) {
      step.fail("times", fmt::format("a script has at most {} steps in all", most_script_steps));
    }
    for (std::size_t time = 0; time < times; ++time) {
      script.insert(script.end(), body.begin(), body.end());
    }
  }

  const Setting& setting_;
  OperatorKind operator_;
  std::vector<std::string> verbs_;
};

/// One job flows into the next, but before anything else that takes time the machine stops.
Script with_rests(Script steps) {
  Script script;
  std::optional<ScriptStep> rest;
  for (ScriptStep& step : steps) {
    if (std::holds_alternative<Job>(step.action)) {
      rest = {Job{}, step.name, step.where};
    } else if (rest && !std::holds_alternative<LogEntry>(step.action) &&
               !std::holds_alternative<Fault>(step.action)) {
      script.push_back(*std::exchange(rest, std::nullopt));
    }
    script.push_back(std::move(step));
  }
  if (rest) script.push_back(*rest);
  return script;
}

}  // namespace

Clumsiness read_clumsiness(const Table& table) {
  return {.noise = table.real("noise", {0, 2}, 0),
          .delay = steps(table.real("delay_s", {0, 5}, 0))};
}

Script read_script(const Table& scenario, const Setting& setting) {
  return with_rests(ScriptReader(setting).read(scenario.tables("script"), "", 0));
}

}  // namespace berm
