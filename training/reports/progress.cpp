#include "training/reports/progress.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "training/records/trainee_names.h"
#include "training/records/versions.h"
#include "training/reports/charts.h"
#include "training/reports/page.h"
#include "training/reports/page_charts.h"

namespace berm {
namespace {

/// One version of an exercise on one machine: all that scores compare within.
struct Trial {
  const Assessment* sample = nullptr;
  bool is_earlier = false;  ///< Than the version that is installed.
  std::string variant;      ///< What tells it from others of the same exercise, if there are any.

  [[nodiscard]] bool holds(const Assessment& result) const {
    return result.exercise == sample->exercise && result.version == sample->version &&
           result.machine == sample->machine;
  }
};

struct Learner {
  std::string name;
  std::string class_name;
  std::vector<AttemptRecord> attempts;  ///< The earliest first.

  /// Of the attempts that count.
  [[nodiscard]] Curve curve(const Trial& trial) const {
    Curve results;
    for (const AttemptRecord& attempt : attempts) {
      if (attempt.counts() && trial.holds(*attempt.assessment)) {
        results.push_back(&*attempt.assessment);
      }
    }
    return results;
  }
};

std::vector<Learner> learners_of(const Cohort& cohort, const std::vector<AttemptRecord>& earliest) {
  std::map<std::string, Learner> by_name;
  for (const Trainee& trainee : cohort.trainees) {
    by_name[trainee.name] = {trainee.name, trainee.class_name, {}};
  }
  for (const AttemptRecord& attempt : earliest) {
    const Learner first{attempt.trainee, attempt.class_name, {}};
    by_name.try_emplace(attempt.trainee, first).first->second.attempts.push_back(attempt);
  }
  std::vector<Learner> learners;
  learners.reserve(by_name.size());
  for (auto& entry : by_name) learners.push_back(std::move(entry.second));
  std::ranges::sort(learners, name_before, &Learner::name);
  return learners;
}

std::string variant_among(const Trial& trial, const std::vector<Trial>& trials) {
  constexpr std::size_t version_letters = 6;
  const Assessment& own = *trial.sample;
  std::set<std::string> variants;
  for (const Trial& other : trials) {
    if (other.sample->exercise != own.exercise || other.is_earlier != trial.is_earlier) continue;
    if (other.sample->machine != own.machine) variants.insert(own.machine);
    if (other.sample->version != own.version) {
      variants.insert("version " + own.version.substr(0, version_letters));
    }
  }
  return fmt::format("{}", fmt::join(variants, ", "));
}

/// In the order in which the exercises were first taken, but with earlier versions last.
std::vector<Trial> trials_of(const std::vector<AttemptRecord>& earliest,
                             InstalledVersions& versions) {
  std::vector<Trial> trials;
  for (const AttemptRecord& attempt : earliest) {
    if (!attempt.counts()) continue;
    const Assessment& result = *attempt.assessment;
    auto place = trials.end();
    for (auto trial = trials.begin(); trial != trials.end(); ++trial) {
      if (trial->sample->exercise == result.exercise) place = trial + 1;
    }
    const auto holds = [&](const Trial& trial) { return trial.holds(result); };
    if (std::ranges::none_of(trials, holds)) {
      trials.insert(place, {&result, versions.is_earlier(attempt), ""});
    }
  }
  std::ranges::stable_sort(trials, {}, &Trial::is_earlier);
  for (Trial& trial : trials) trial.variant = variant_among(trial, trials);
  return trials;
}

Fields trial_fields(const Trial& trial) {
  return Fields()
      .text("exercise", trial.sample->title)
      .text("variant", trial.variant)
      .flag("earlier", trial.is_earlier)
      .text("mark", fmt::format("{:g}", trial.sample->pass_score));
}

std::string hours_text(std::span<const AttemptRecord> attempts) {
  double time_s = 0;
  for (const AttemptRecord& attempt : attempts) time_s += attempt.length_s;
  return fmt::format("{:.1f}", time_s / 3600);
}

/// The rules that cost the most, over the attempts that count.
std::vector<Fields> commonest_faults(std::span<const AttemptRecord> attempts, std::size_t most) {
  struct Tally {
    const Deduction* sample = nullptr;
    double points = 0;
    std::set<const AttemptRecord*> attempts;
    std::set<std::string> trainees;
  };
  std::map<std::string, Tally> by_rule;
  for (const AttemptRecord& attempt : attempts) {
    if (!attempt.counts()) continue;
    for (const Deduction& deduction : attempt.assessment->deductions) {
      Tally& tally = by_rule[deduction.rule];
      tally.sample = &deduction;
      // An instant failure costs the attempt, whatever its points.
      tally.points += deduction.fails ? 100 : deduction.points;
      tally.attempts.insert(&attempt);
      tally.trainees.insert(attempt.trainee);
    }
  }
  std::multimap<double, const Tally*, std::greater<>> by_cost;
  for (const auto& entry : by_rule) by_cost.emplace(entry.second.points, &entry.second);
  std::vector<Fields> faults;
  for (const auto& [points, tally] : by_cost) {
    if (faults.size() == most) break;
    faults.push_back(Fields()
                         .text("rule", tally->sample->rule)
                         .text("advice", tally->sample->advice)
                         .text("in_attempts", std::to_string(tally->attempts.size()))
                         .text("by_trainees", std::to_string(tally->trainees.size())));
  }
  return faults;
}

Fields learner_fields(const Learner& learner, const std::vector<Trial>& trials) {
  Fields fields;
  std::set<std::string> passed;
  bool any_counts = false;
  for (const Trial& trial : trials) {
    const Curve curve = learner.curve(trial);
    Fields cell = trial_fields(trial);
    if (!curve.empty()) {
      const Assessment& best = *best_attempt(learner.attempts, trial.sample->exercise,
                                             trial.sample->version, trial.sample->machine)
                                    ->assessment;
      any_counts = true;
      if (best.passed() && !trial.is_earlier) passed.insert(best.exercise);
      cell.text("best", score_text(best.score))
          .flag("has_passed", best.passed())
          .text("tries", std::to_string(curve.size()))
          .text("first", score_text(curve.front()->score))
          .text("latest", score_text(curve.back()->score))
          .text("trend", draw_trend(curve));
    }
    fields.add(trial.is_earlier ? "earlier_cells" : "present_cells", cell);
    fields.add("cells", std::move(cell));
  }
  for (Fields& fault : commonest_faults(learner.attempts, 3)) {
    fields.add("own_faults", std::move(fault));
  }
  return fields.text("name", learner.name)
      .flag("any_counts", any_counts)
      .text("class", learner.class_name)
      .text("passes", std::to_string(passed.size()))
      .text("made", count_text(learner.attempts.size(), "attempt"))
      .text("own_hours", hours_text(learner.attempts))
      .text("last_seen", learner.attempts.empty() ? "" : learner.attempts.back().when());
}

Fields attempt_fields(const AttemptRecord& attempt, InstalledVersions& versions) {
  const std::optional<Assessment>& result = attempt.assessment;
  return Fields()
      .text("when", attempt.when())
      .text("name", attempt.scripted ? "Scripted run" : attempt.trainee)
      .flag("earlier", versions.is_earlier(attempt))
      .text("exercise", attempt.title)
      .text("length", clock_text(attempt.length_s))
      .text("score", result ? score_text(result->score) : "")
      .text("outcome", attempt.outcome())
      .flag("has_passed", result && result->passed())
      .text("why", result ? fmt::format("{}", fmt::join(result->caveats, "; "))
                          : attempt.portable_damage());
}

}  // namespace

Cohort cohort_of_trainee(const Records& records, const std::string& trainee) {
  const Trainee found = records.find(trainee);
  return {found.name, {found}, records.history(found.name)};
}

Cohort cohort_of_class(const Records& records, const std::string& class_name) {
  Cohort cohort{"", records.members(class_name), {}};
  cohort.title = cohort.trainees.front().class_name;
  for (const Trainee& trainee : cohort.trainees) {
    std::ranges::move(records.history(trainee.name), std::back_inserter(cohort.attempts));
  }
  return cohort;
}

std::string progress_html(const Cohort& cohort) {
  // A class's list of attempts would run to many pages; the CSV has them all.
  constexpr std::size_t longest_list = 60;
  std::vector<AttemptRecord> listed = cohort.attempts;
  sort_latest_first(listed);
  std::vector<AttemptRecord> attempts(listed.rbegin(), listed.rend());
  std::erase_if(attempts, std::mem_fn(&AttemptRecord::scripted));
  InstalledVersions versions;
  const std::vector<Learner> learners = learners_of(cohort, attempts);
  const std::vector<Trial> trials = trials_of(attempts, versions);
  const bool is_class = learners.size() > 1;

  Fields page;
  for (const Trial& trial : trials) {
    std::vector<Curve> curves;
    for (const Learner& learner : learners) {
      if (Curve curve = learner.curve(trial); !curve.empty()) curves.push_back(std::move(curve));
    }
    page.add(trial.is_earlier ? "earlier_trials" : "present_trials", trial_fields(trial));
    page.add("trials", trial_fields(trial).text("curves", draw_learning_curves(curves)));
  }
  for (const Learner& learner : learners) page.add("learners", learner_fields(learner, trials));
  for (Fields& fault : commonest_faults(attempts, 6)) page.add("faults", std::move(fault));
  const bool lists_all = !is_class || listed.size() <= longest_list;
  for (const AttemptRecord& attempt : listed) {
    if (lists_all || !attempt.damage.empty())
      page.add("attempts", attempt_fields(attempt, versions));
  }
  const auto is_pass = [](const AttemptRecord& one) { return one.outcome() == "passed"; };
  const auto dated = std::ranges::find_if(attempts, &AttemptRecord::started);
  if (dated != attempts.end()) {
    const auto day = [](const AttemptRecord& one) {
      return one.when().substr(0, one.when().find(' '));
    };
    page.text("from", day(*dated)).text("to", day(attempts.back()));
  }
  return page.text("title", cohort.title)
      .flag("is_class", is_class)
      .flag("lists_all", lists_all)
      .text("trainee_count", std::to_string(learners.size()))
      .text("attempt_count", std::to_string(attempts.size()))
      .text("counted", std::to_string(std::ranges::count_if(attempts, &AttemptRecord::counts)))
      .text("pass_count", std::to_string(std::ranges::count_if(attempts, is_pass)))
      .text("scripted_runs", listed.size() > attempts.size()
                                 ? count_text(listed.size() - attempts.size(), "scripted run")
                                 : "")
      .text("hours", hours_text(attempts))
      .render("progress.html");
}

}  // namespace berm
