#include "scenarios/checks/check.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "io/output_files.h"
#include "scenarios/checks/baseline.h"
#include "scenarios/checks/difference.h"
#include "scenarios/checks/noise.h"
#include "scenarios/checks/plot.h"
#include "scenarios/checks/tracer.h"
#include "scenarios/files/exercise_file.h"
#include "scenarios/recording/channel_track.h"
#include "scenarios/recording/opening.h"
#include "scenarios/recording/recording.h"
#include "scenarios/simulation/summary.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

using Status = CheckResult::Status;

Baseline baseline_recorded(const Recording& recording) {
  constexpr Step interval = steps_per_second / 10;
  Trace trace(recording.scene().channel_names, interval);
  const std::size_t width = trace.names().size();
  for (Step step = recording.span().first; step < recording.span().last; step += chunk_steps) {
    const Recording::Span chunk = recording.chunk_at(step);
    const std::vector<float> kept =
        unpack_channels(recording.track(chunk, "channels"), width, chunk.last - chunk.first + 1);
    const std::vector<double> rows(kept.begin(), kept.end());
    for (std::size_t row = width; row < rows.size(); row += width) trace.add({&rows[row], width});
  }
  return baseline_of({&trace, 1});
}

void fail(CheckResult& result, std::string message) {
  result.status = Status::failed;
  result.messages.push_back(std::move(message));
}

void compare(const Baseline& baseline, const Trace& trace, const CheckOptions& options,
             CheckResult& result) {
  const std::optional<Difference> difference = first_difference(baseline, trace);
  if (!difference) return;
  fail(result, difference->message);
  if (!difference->channel) return;
  std::string name = std::filesystem::proximate(result.name).replace_extension(".svg").string();
  while (name.starts_with("../")) name.erase(0, 3);
  std::ranges::replace(name, '/', '-');
  make_folder(options.plots);
  write_text(options.plots / name, plot_difference(result.name, baseline, trace, *difference));
  result.messages.push_back("plot: " + (options.plots / name).string());
}

void compare_hashes(const std::string& was, const std::string& now, const CheckOptions& options,
                    CheckResult& result) {
  if (was == now) return result.messages.push_back("ends on the same state_hash, " + now);
  result.messages.push_back(fmt::format("ends on state_hash {}, and ended on {}", now, was));
  if (options.exact) result.status = Status::failed;
}

void check_recording(const CheckOptions& options, MonitorFactory monitor, CheckResult& result) {
  const Recording recording(result.name);
  if (recording.span().first == recording.span().last)
    throw InputError("it holds no step to check");
  const std::string hash = recording.about("state_hash");
  if (options.exact && hash.empty()) throw InputError("it holds no state_hash for --exact");
  const Baseline baseline = baseline_recorded(recording);
  const Run run = open_run(result.name, options.run, 0, monitor);
  Tracer tracer(*run.simulation, baseline.interval);
  const Summary summary = run_to_end(*run.simulation, run.next_commands);
  compare(baseline, tracer.trace(), options, result);
  if (!hash.empty()) compare_hashes(hash, summary.state_hash, options, result);
}

void judge_expert(const Assessment& assessment, CheckResult& result) {
  const std::string score =
      fmt::format("scores {:g}; the pass mark is {:g}", assessment.score, assessment.pass_score);
  if (assessment.met_standard()) return result.messages.push_back(score);
  fail(result, score);
  for (const Deduction& deduction : assessment.deductions) {
    result.messages.push_back(fmt::format("at {:.1f} s: {}", deduction.time_s, deduction.rule));
  }
}

Baseline measure_baseline(const Scenario& scenario, const Trace& own,
                          const std::optional<Baseline>& earlier, const CheckOptions& options,
                          CheckResult& result) {
  if (own.length() == 0) throw InputError("it takes no time, so it can have no baseline");
  NoiseRuns others = run_for_noise(scenario, options.runs - 1, own.interval());
  if (others.failed > 0) {
    result.messages.push_back(fmt::format("with other seeds, {} of {} runs fail their expectations",
                                          others.failed, options.runs - 1));
  }
  others.traces.insert(others.traces.begin(), own);
  Baseline baseline = baseline_of(others.traces, earlier);
  baseline.operator_seed = operator_seed_of(scenario);
  return baseline;
}

Trace comparable_trace(const Scenario& scenario, const Trace& own, const Baseline& baseline) {
  if (!baseline.operator_seed || baseline.operator_seed == scenario.world.seed) return own;
  return trace_with_hands(scenario, *baseline.operator_seed, baseline.interval);
}

void require_something_to_check(const Scenario& scenario, const std::optional<Baseline>& baseline,
                                const CheckOptions& options) {
  if (options.exact && (!baseline || baseline->state_hash.empty())) {
    throw InputError("there is no state_hash to compare: write one with --update --exact");
  }
  if (!baseline && scenario.expectations.empty() && !scenario.exercise) {
    throw InputError(
        "there is nothing to check: add an [[expect]], or write a baseline with --update");
  }
}

void check_scenario(const CheckOptions& options, MonitorFactory monitor, CheckResult& result) {
  const Run run = open_run(result.name, options.run, 0, monitor);
  const Scenario& scenario = run.simulation->scenario();
  const std::filesystem::path file = InputFiles().named(Kind::scenario, result.name).path;
  const std::filesystem::path path = baseline_path(file);
  std::optional<Baseline> baseline;
  if (std::filesystem::exists(path)) baseline = read_baseline(path);
  if (!options.update) require_something_to_check(scenario, baseline, options);
  Tracer tracer(*run.simulation, baseline ? baseline->interval : Baseline().interval);
  const Summary summary = run_to_end(*run.simulation, run.next_commands);
  for (const Verdict& verdict : summary.verdicts) {
    if (!verdict.passed()) fail(result, verdict.expectation.where + ": " + verdict.describe());
  }
  if (summary.assessment) judge_expert(*summary.assessment, result);
  if (!options.update) {
    if (options.exact) compare_hashes(baseline->state_hash, summary.state_hash, options, result);
    if (baseline) {
      compare(*baseline, comparable_trace(scenario, tracer.trace(), *baseline), options, result);
    }
  } else if (summary.passed()) {
    if (summary.assessment) {
      update_text(par_path(file), summary.assessment->to_json());
      result.messages.push_back("wrote " + par_path(file).string());
      if (!baseline && !options.exact) return;
    }
    Baseline measured = measure_baseline(scenario, tracer.trace(), baseline, options, result);
    measured.state_hash = summary.state_hash;
    write_baseline(path, measured);
    result.messages.push_back("wrote " + path.string());
  } else {
    result.messages.emplace_back("a run that fails its expectations is not made the baseline");
  }
}

}  // namespace

CheckResult check(const std::string& name, const CheckOptions& options, MonitorFactory monitor) {
  const auto began = std::chrono::steady_clock::now();
  CheckResult result{name};
  try {
    if (name.ends_with(baseline_ending)) {
      throw InputError("this baseline has no scenario: give it its scenario's name, or delete it");
    }
    (is_recording(name) ? check_recording : check_scenario)(options, monitor, result);
  } catch (const InputError& error) {
    result = {name, Status::bad_input, {error.what()}};
  } catch (const std::exception& error) {
    result = {name, Status::fault, {error.what()}};
  }
  result.wall_s = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  return result;
}

}  // namespace berm
