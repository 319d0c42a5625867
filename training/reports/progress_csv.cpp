#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>
#include <set>

#include "io/output_files.h"
#include "training/reports/progress.h"

namespace berm {
namespace {

using CsvRow = std::vector<std::string>;

void add_scores(CsvRow& row, const Assessment& result, const std::set<std::string>& figures) {
  std::array<double, skill_names.size()> points{};
  for (const Deduction& deduction : result.deductions) {
    points.at(static_cast<std::size_t>(deduction.skill)) += deduction.points;
  }
  std::vector<std::string> notes(result.notes.size());
  std::ranges::transform(result.notes, notes.begin(), &Note::text);
  row.insert(row.end(), {csv_text(result.exercise), csv_text(result.version),
                         csv_text(result.machine), std::to_string(result.seed),
                         fmt::format("{:g}", result.score), fmt::format("{:g}", result.pass_score),
                         csv_text(fmt::format("{}", fmt::join(result.caveats, "; "))),
                         csv_text(fmt::format("{}", fmt::join(notes, " | ")))});
  for (const double lost : points) row.push_back(fmt::format("{:g}", lost));
  for (const std::string& name : figures) {
    const auto figure = result.figures.find(name);
    row.push_back(figure == result.figures.end() ? "" : fmt::format("{:g}", figure->second));
  }
}

}  // namespace

std::string progress_csv(const Cohort& cohort) {
  std::vector<AttemptRecord> attempts = cohort.attempts;
  sort_latest_first(attempts);
  std::set<std::string> figures;
  for (const AttemptRecord& attempt : attempts) {
    if (!attempt.assessment) continue;
    for (const auto& figure : attempt.assessment->figures) figures.insert(figure.first);
  }
  CsvRow headings{"attempt",  "trainee", "class",      "started", "title",
                  "length_s", "outcome", "exercise",   "version", "machine",
                  "seed",     "score",   "pass_score", "caveats", "notes"};
  for (const std::string_view skill : skill_names)
    headings.push_back(fmt::format("{}_lost", skill));
  for (const std::string& name : figures) headings.push_back(csv_text(name));

  // Without the byte-order mark, Excel garbles accents.
  std::string text = fmt::format("\xEF\xBB\xBF{}\r\n", fmt::join(headings, ","));
  for (const AttemptRecord& attempt : std::views::reverse(attempts)) {
    CsvRow row{csv_text(attempt.recording.stem()),
               csv_text(attempt.trainee),
               csv_text(attempt.class_name),
               attempt.when(),
               csv_text(attempt.title),
               fmt::format("{:.1f}", attempt.length_s),
               attempt.outcome()};
    if (attempt.assessment) add_scores(row, *attempt.assessment, figures);
    row.resize(headings.size());
    text += fmt::format("{}\r\n", fmt::join(row, ","));
  }
  return text;
}

}  // namespace berm
