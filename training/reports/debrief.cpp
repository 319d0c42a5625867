#include "training/reports/debrief.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "io/output_files.h"
#include "scenarios/recording/replay.h"
#include "scenarios/simulation/simulation.h"
#include "sim/core/channels.h"
#include "sim/core/input_error.h"
#include "training/assessor/assessor.h"
#include "training/records/versions.h"
#include "training/reports/charts.h"
#include "training/reports/figures.h"
#include "training/reports/illustrator.h"
#include "training/reports/page.h"
#include "training/reports/page_charts.h"
#include "training/reports/plans.h"
#include "training/runs/open.h"

namespace berm {
namespace {

std::string points_text(double points) { return fmt::format("{:g}", std::round(points * 10) / 10); }

std::string verdict_of(const Assessment& result) {
  if (!result.caveats.empty()) return "Does not count";
  return result.passed() ? "Passed" : "Not passed";
}

/// Why, where the score and the pass mark do not say it.
std::string reason_of(const Assessment& result) {
  const auto failure = std::ranges::find_if(result.deductions, &Deduction::fails);
  if (failure != result.deductions.end()) return "Failed at once: " + failure->rule + '.';
  return result.goal_reached ? "" : "The job was not finished.";
}

void add_result(Fields& page, const Assessment& result, const Assessment* par) {
  page.text("score", score_text(result.score))
      .text("pass_score", fmt::format("{:g}", result.pass_score))
      .text("verdict", verdict_of(result))
      .text("tone", !result.caveats.empty() ? "void"
                    : result.passed()       ? "pass"
                                            : "fail")
      .text("reason", reason_of(result))
      .text("machine", result.machine)
      .text("version", result.version)
      .text("seed", std::to_string(result.seed));
  if (par != nullptr) {
    page.text("par_score", score_text(par->score)).text("par_time", clock_text(par->time_s));
  }
  for (const std::string& caveat : result.caveats)
    page.add("caveats", Fields().text("why", caveat));
  for (std::size_t skill = 0; skill < skill_names.size(); ++skill) {
    double lost = 0;
    bool failed = false;
    for (const Deduction& deduction : result.deductions) {
      if (deduction.skill != static_cast<Skill>(skill)) continue;
      lost += deduction.points;
      failed = failed || deduction.fails;
    }
    page.add("skills", Fields()
                           .text("skill", std::string(skill_names.at(skill)))
                           .text("lost", lost > 0 ? points_text(lost) : "")
                           .flag("failed", failed));
  }
  page.text("time_taken", clock_text(result.time_s));
  for (const Practice& practice : result.practise) {
    page.add("practise", Fields()
                             .text("topic", practice.topic)
                             .text("advice", practice.advice)
                             .text("lesson", practice.exercise));
  }
  for (const Note& note : result.notes) {
    page.add("notes", Fields().text("at", clock_text(note.time_s)).text("words", note.text));
  }
  for (const FigureRow& row : figure_rows(result, par)) {
    page.add("figures",
             Fields().text("label", row.label).text("value", row.value).text("expert", row.expert));
  }
}

void add_cycles(Fields& page, const Assessment& result, const Assessment* par) {
  if (result.cycles.empty()) return;
  const auto experts = par != nullptr ? std::span(par->cycles) : std::span<const Cycle>();
  page.text("cycle_times", draw_cycle_times(result.cycles, experts))
      .text("cycle_fills", draw_cycle_fills(result.cycles, experts))
      .flag("expert_cycles", !experts.empty());
}

/// Rule by rule: any that fail the attempt, and then the costliest first.
void add_deductions(Fields& page, const Assessment& result, Illustrator* illustrator) {
  std::vector<std::vector<const Deduction*>> rules;
  for (const Deduction& deduction : result.deductions) {
    auto rule = std::ranges::find(rules, deduction.rule, [](auto& all) { return all[0]->rule; });
    if (rule == rules.end()) rule = rules.emplace(rule);
    rule->push_back(&deduction);
  }
  const auto points_of = [](const auto& breaches) {
    double points = 0;
    for (const Deduction* breach : breaches) points += breach->points;
    return points;
  };
  std::ranges::stable_sort(rules, std::greater(), [&](const auto& breaches) {
    return std::pair(breaches.front()->fails, points_of(breaches));
  });
  // Pictures are few, so each rule gets its first before any gets a second.
  std::map<const Deduction*, std::string> pictures;
  for (std::size_t round = 0; illustrator != nullptr && round < Illustrator::most_plans; ++round) {
    for (const auto& breaches : rules) {
      if (round >= breaches.size()) continue;
      const Deduction& breach = *breaches[round];
      // A fault of grade or line shows better from above, in the map's colours.
      pictures[&breach] = breach.skill == Skill::quality
                              ? illustrator->plan(steps(breach.time_s))
                              : illustrator->picture(steps(breach.time_s));
    }
  }
  for (const auto& breaches : rules) {
    Fields rule;
    for (const Deduction* breach : breaches) {
      const char* list = breach == breaches.front() ? "first"
                         : pictures[breach].empty() ? "unpictured"
                                                    : "again";
      rule.add(list, Fields()
                         .text("at", clock_text(breach->time_s))
                         .text("detail", breach->detail)
                         .text("cost", breach->points > 0 ? points_text(breach->points) : "")
                         .text("picture", pictures[breach]));
    }
    const Deduction& first = *breaches.front();
    rule.text("rule", first.rule)
        .text("skill", std::string(skill_names.at(static_cast<std::size_t>(first.skill))))
        .text("advice", first.advice)
        .text("points", points_text(points_of(breaches)))
        .text("times", breaches.size() > 1 ? std::to_string(breaches.size()) : "")
        .flag("fails", first.fails);
    page.add("rules", std::move(rule));
  }
}

void add_ground(Fields& page, const AsDug& dug) {
  if (dug.map.cells.empty()) return;
  page.text("map", draw_map(dug)).flag("has_design", dug.volumes.design_m2 > 0);
  for (const MapShade& shade : map_legend(dug)) {
    page.add("legend", Fields().text("colour", css_colour(shade)).text("label", shade.label));
  }
  for (const Section& section : dug.sections) {
    const bool is_long = &section == &dug.sections.front();
    page.add("sections",
             Fields()
                 .text("name", section.name)
                 .flag("is_long", is_long)
                 .text("drawing", draw_section(section, dug.tolerance_m, is_long ? 720 : 352)));
  }
  const Volumes& sum = dug.volumes;
  page.text("lowered_m3", fmt::format("{:.2f}", sum.lowered_m3))
      .text("raised_m3", fmt::format("{:.2f}", sum.raised_m3));
  if (sum.design_m2 == 0) return;
  page.text("high_m3", fmt::format("{:.2f}", sum.high_m3))
      .text("low_m3", fmt::format("{:.2f}", sum.low_m3))
      .text("on_grade", fmt::format("{:.1f}", 100 * sum.on_grade_m2 / sum.design_m2));
}

/// What a run with no rules can still tell.
void add_work(Fields& page, const Scene& scene, const Frame& last) {
  constexpr std::size_t most_times = 12;
  for (const FigureRow& row : work_rows(scene.channel_names, last.channels)) {
    page.add("figures", Fields().text("label", row.label).text("value", row.value));
  }
  std::map<std::string, std::vector<std::string>> times;
  for (const Event& event : *last.events) {
    const std::string at = clock_text(seconds(event.step));
    if (event.kind == "note") {
      page.add("notes", Fields().text("at", at).text("words", event.detail));
    } else if (event.kind != "caption" && event.kind != "camera") {
      times[event.kind].push_back(at);
    }
  }
  for (auto& [kind, all] : times) {
    const std::size_t count = all.size();
    all.resize(std::min(count, most_times));
    page.add("events", Fields()
                           .text("kind", kind)
                           .text("count", std::to_string(count))
                           .text("at", fmt::format("{}{}", fmt::join(all, ", "),
                                                   count > most_times ? ", …" : "")));
  }
}

/// The design and the par. The rest of the debrief stands without them, should a later release
/// refuse the scenario.
std::optional<Scenario> scenario_of(const Recording& recording, Fields& page) {
  ScenarioInputs inputs = recording.inputs();
  try {
    return reload_scenario(std::move(inputs), 1);
  } catch (const InputError& error) {
    page.text("unread", error.what());
    return std::nullopt;
  }
}

/// The score as it stood where the recording ends, simulated from the last checkpoint.
std::optional<Assessment> assess_remains(Recording& recording, bool scripted) {
  std::optional<Assessment> result =
      resimulate_to(recording, recording.span().last, 1, make_assessor)->assessment();
  if (result) result->caveats.emplace_back("cut short");
  if (result && scripted) result->caveats.emplace_back(scripted_caveat);
  return result;
}

}  // namespace

std::string debrief_html(const AttemptRecord& attempt, const PictureSource& pictures) {
  if (!attempt.damage.empty()) throw InputError(attempt.damage);
  Fields page;
  page.text("title", attempt.title)
      .text("trainee", attempt.trainee)
      .text("class", attempt.class_name)
      .text("when", attempt.when())
      .text("length", clock_text(attempt.length_s))
      .text("file", attempt.recording.filename())
      .flag("scripted", attempt.scripted)
      .flag("earlier", InstalledVersions().is_earlier(attempt))
      .flag("cut_short", !attempt.finished)
      .flag("pruned", !attempt.has_replay);
  std::optional<Assessment> result = attempt.assessment;
  std::optional<Scenario> scenario;
  std::optional<Illustrator> illustrator;
  if (attempt.has_replay) {
    Recording recording(attempt.recording);
    scenario = scenario_of(recording, page);
    if (!result && scenario && scenario->exercise)
      result = assess_remains(recording, attempt.scripted);
    illustrator.emplace(attempt.recording, scenario ? scenario->design : std::nullopt, pictures);
    const Frame last = illustrator->last_frame();
    add_ground(page, illustrator->as_dug(last));
    page.text("cover", illustrator->picture(last.step));
    if (!result) add_work(page, illustrator->scene(), last);
  }
  if (result) {
    const bool has_par = scenario && scenario->exercise && scenario->exercise->par;
    const Assessment* par = has_par ? &*scenario->exercise->par : nullptr;
    add_result(page, *result, par);
    add_cycles(page, *result, par);
    add_deductions(page, *result, illustrator ? &*illustrator : nullptr);
  }
  return page.render("debrief.html");
}

void write_debrief(const std::filesystem::path& recording, const std::filesystem::path& page,
                   const PictureSource& pictures) {
  const std::string html = debrief_html(read_attempt(recording), pictures);
  make_folder(page.parent_path());
  write_text(page, html);
}

}  // namespace berm
