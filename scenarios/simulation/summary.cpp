#include "scenarios/simulation/summary.h"

#include <fmt/core.h>

#include <chrono>
#include <ctime>
#include <map>
#include <nlohmann/json.hpp>

#include "scenarios/files/portable.h"
#include "sim/core/channels.h"

namespace berm {
namespace {

using Json = nlohmann::ordered_json;

constexpr int summary_format = 1;

Json json_of(const Verdict& verdict) {
  const Expectation& expectation = verdict.expectation;
  Json json{{expectation.of == Measure::count ? "event" : "channel", expectation.subject},
            {"of", name_of(expectation.of)}};
  if (expectation.from > 0) json["from_s"] = seconds(expectation.from);
  if (expectation.to) json["to_s"] = seconds(*expectation.to);
  if (expectation.min) json["min"] = *expectation.min;
  if (expectation.max) json["max"] = *expectation.max;
  json["value"] = verdict.value ? Json(*verdict.value) : Json();
  json["passed"] = verdict.passed();
  json["where"] = portable_place(expectation.where);
  return json;
}

/// The few figures that say what was done, where the scenario has them.
std::string headline_figures(const Summary& summary) {
  std::string text;
  for (const char* name : {"soil.cut_kg", "soil.failed_kg", "soil.lost_kg", "truck.load_kg",
                           "engine.fuel_l", "design.cut_m3", "design.fill_m3", "design.done"}) {
    if (const auto index = find_channel(summary.channel_names, name)) {
      text += fmt::format("  {:<16}{:g}\n", name, summary.channels[*index].final);
    }
  }
  std::map<std::string, int> counts;
  for (const Event& event : summary.events) ++counts[event.kind];
  for (const auto& [kind, count] : counts) text += fmt::format("  {:<16}{} logged\n", kind, count);
  return text;
}

std::string marks_of(Assessment assessment, bool scripted) {
  if (scripted) assessment.caveats.emplace_back(scripted_caveat);
  std::string text = fmt::format("  {:<16}{:g}; the pass mark is {:g}\n", "score", assessment.score,
                                 assessment.pass_score);
  for (const Deduction& deduction : assessment.deductions) {
    text += fmt::format("  {:>5} at {:.1f} s  {}{}{}\n",
                        deduction.fails ? "FAIL" : fmt::format("-{:g}", deduction.points),
                        deduction.time_s, deduction.rule, deduction.detail.empty() ? "" : ": ",
                        deduction.detail);
  }
  for (const std::string& caveat : assessment.caveats) {
    text += fmt::format("  It was {}, so it would not count in a trainee's record\n", caveat);
  }
  return text;
}

}  // namespace

double cpu_time_s() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

Summary run_to_end(Simulation& simulation, const CommandSource& next_commands) {
  using Clock = std::chrono::steady_clock;
  Referee referee(simulation);
  Summary summary;
  summary.channels.resize(simulation.channels().size());
  const double start_s = cpu_time_s();
  while (true) {
    for (std::size_t i = 0; i < summary.channels.size(); ++i) {
      summary.channels[i].add(simulation.channels()[i]);
    }
    const Clock::time_point began = Clock::now();
    const std::optional<Commands> commands = next_commands();
    if (!commands) break;
    simulation.step(*commands);
    summary.step_times.add(std::chrono::duration<double, std::milli>(Clock::now() - began).count());
  }
  summary.cpu_s = cpu_time_s() - start_s;
  summary.title = simulation.scene().title;
  summary.simulated_s = seconds(simulation.now());
  summary.state_hash = simulation.state_hash();
  summary.channel_names = simulation.scene().channel_names;
  summary.verdicts = referee.verdicts();
  summary.events = simulation.events();
  summary.assessment = simulation.assessment();
  summary.scripted = simulation.is_scripted();
  simulation.detach(referee);
  return summary;
}

bool Summary::passed() const {
  return std::ranges::all_of(verdicts, &Verdict::passed) &&
         (!assessment || assessment->met_standard());
}

std::string Summary::to_json() const {
  Json json{{"format", summary_format},
            {"title", title},
            {"passed", passed()},
            {"scripted", scripted},
            {"simulated_s", simulated_s},
            {"cpu_s", cpu_s},
            {"step_ms",
             {{"median", step_times.within_ms(0.5)},
              {"p99", step_times.within_ms(0.99)},
              {"max", step_times.max_ms()}}},
            {"state_hash", state_hash},
            {"channels", Json::object()},
            {"expectations", Json::array()},
            {"events", Json::array()}};
  for (std::size_t i = 0; i < channels.size(); ++i) {
    const Statistics& seen = channels[i];
    json["channels"][channel_names[i]] = {
        {"final", seen.final}, {"min", seen.min}, {"max", seen.max}, {"mean", seen.mean()}};
  }
  for (const Verdict& verdict : verdicts) json["expectations"].push_back(json_of(verdict));
  for (const Event& event : events) {
    json["events"].push_back({{"time_s", seconds(event.step)},
                              {"kind", event.kind},
                              {"detail", event.detail},
                              {"at_m", {event.at_m.x(), event.at_m.y(), event.at_m.z()}}});
    if (event.machine) json["events"].back()["machine"] = *event.machine;
  }
  if (assessment) {
    json["score"] = assessment->score;
    json["assessment"] = Json::parse(assessment->to_json());
  }
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string Summary::to_text() const {
  std::string text = fmt::format("{}\n  {:.1f} s simulated in {:.2f} s of processor time\n", title,
                                 simulated_s, cpu_s);
  text += headline_figures(*this);
  text += fmt::format("  {:<16}{}\n", "state_hash", state_hash);
  for (const Verdict& verdict : verdicts) {
    text += verdict.passed()
                ? fmt::format("  ok    {}\n", verdict.describe())
                : fmt::format("  FAIL  {} ({})\n", verdict.describe(), verdict.expectation.where);
  }
  if (assessment) text += marks_of(*assessment, scripted);
  if (!verdicts.empty() || assessment) text += passed() ? "passed\n" : "failed\n";
  return text;
}

}  // namespace berm
