#include "scenarios/simulation/referee.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace berm {
namespace {

bool covers(const Expectation& expectation, Step step) {
  return step >= expectation.from && step <= expectation.to.value_or(step);
}

std::string bounds_of(const Expectation& expectation) {
  const auto& min = expectation.min;
  const auto& max = expectation.max;
  if (min && max) {
    return min == max ? fmt::format("{:g}", *min) : fmt::format("{:g} to {:g}", *min, *max);
  }
  return min ? fmt::format("at least {:g}", *min) : fmt::format("at most {:g}", *max);
}

}  // namespace

bool Verdict::passed() const {
  return value && *value >= expectation.min.value_or(*value) &&
         *value <= expectation.max.value_or(*value);
}

std::string Verdict::describe() const {
  std::string text = fmt::format("{} {}", name_of(expectation.of), expectation.subject);
  if (expectation.from > 0) text += fmt::format(" from {:g} s", seconds(expectation.from));
  if (expectation.to) text += fmt::format(" to {:g} s", seconds(*expectation.to));
  text += value ? fmt::format(" is {:g}", *value) : " has no value in that time";
  return text + ", expected " + bounds_of(expectation);
}

Referee::Referee(Simulation& simulation) : simulation_(simulation) {
  for (const Expectation& expectation : simulation.scenario().expectations) {
    Watch& watch = watches_.emplace_back();
    watch.expectation = &expectation;
    if (expectation.of == Measure::count) continue;
    watch.channel = simulation.channel_index(expectation.subject);
  }
  simulation.attach(*this);
}

void Referee::observe(const Simulation& simulation) {
  const Step now = simulation.now();
  for (Watch& watch : watches_) {
    if (covers(*watch.expectation, now)) watch.statistics.add(simulation.channels()[watch.channel]);
  }
}

std::optional<double> Referee::value_of(const Watch& watch) const {
  const Expectation& expectation = *watch.expectation;
  const Statistics& seen = watch.statistics;
  if (!std::isfinite(seen.mean())) return std::nullopt;
  switch (expectation.of) {
    case Measure::final:
      return seen.final;
    case Measure::min:
      return seen.min;
    case Measure::max:
      return seen.max;
    case Measure::mean:
      return seen.mean();
    case Measure::count:
      break;
  }
  return std::ranges::count_if(simulation_.events(), [&](const Event& event) {
    return event.kind == expectation.subject && covers(expectation, event.step) &&
           (!expectation.machine || event.machine == expectation.machine);
  });
}

std::vector<Verdict> Referee::verdicts() const {
  const std::string gave_up = "gave-up";
  std::vector<Verdict> verdicts;
  verdicts.reserve(watches_.size());
  for (const Watch& watch : watches_) verdicts.push_back({*watch.expectation, value_of(watch)});
  const auto& lines = simulation_.scenario().expectations;
  if (std::ranges::count(lines, gave_up, &Expectation::subject) > 0) return verdicts;
  for (const Event& event : simulation_.events()) {
    if (event.kind != gave_up) continue;
    const std::string crew = event.machine.value_or("");
    const std::string where = crew.empty() ? event.detail : crew + ": " + event.detail;
    verdicts.push_back({{gave_up, Measure::count, event.step, event.step, {}, 0, where}, 1});
  }
  return verdicts;
}

}  // namespace berm
