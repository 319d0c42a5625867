#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <memory>
#include <set>

#include "app/cli/commands.h"
#include "io/input_guard.h"
#include "io/names.h"
#include "io/output_files.h"
#include "sim/core/input_error.h"
#include "training/records/shelves.h"
#include "training/records/trainee_names.h"
#include "training/reports/page.h"
#include "training/reports/progress.h"

namespace berm {
namespace {

struct ReportArguments {
  std::vector<std::string> sources;
  std::vector<std::string> trainees;
  std::vector<std::string> classes;
  std::string file;
  bool plans = false;
};

/// The attempts at a path; failing that, those of the trainee or the class of that name.
Cohort cohort_at(const std::string& source, const Records& records) {
  namespace fs = std::filesystem;
  std::error_code absent;
  if (fs::is_directory(source, absent)) {
    Cohort cohort{trainee_of(fs::canonical(source)), {}, read_attempts(source)};
    if (cohort.attempts.empty()) throw InputError("there is no recording in '" + source + "'");
    return cohort;
  }
  if (!fs::exists(source, absent) && !fs::exists(score_file(source), absent)) {
    const auto is_it = [&](const std::string& name) { return same_name(name, source); };
    if (std::ranges::any_of(records.trainees(), is_it, &Trainee::name)) {
      return cohort_of_trainee(records, source);
    }
    if (std::ranges::any_of(records.classes(), is_it)) return cohort_of_class(records, source);
    throw InputError(fmt::format("there is no recording, folder, trainee or class '{}'", source));
  }
  const AttemptRecord attempt = read_attempt(recording_of(source));
  if (!attempt.damage.empty()) throw InputError(attempt.damage);
  return {"", {}, {attempt}};
}

Cohort gather_cohort(const ReportArguments& arguments) {
  const Records records;
  std::vector<Cohort> parts;
  parts.reserve(arguments.sources.size() + arguments.trainees.size() + arguments.classes.size());
  for (const std::string& source : arguments.sources) parts.push_back(cohort_at(source, records));
  for (const std::string& name : arguments.trainees)
    parts.push_back(cohort_of_trainee(records, name));
  for (const std::string& name : arguments.classes) parts.push_back(cohort_of_class(records, name));
  if (parts.empty()) throw InputError("name recordings, folders, a --trainee or a --class");
  if (parts.size() == 1) return std::move(parts.front());

  Cohort all;
  std::set<std::filesystem::path> seen;
  for (Cohort& part : parts) {
    std::ranges::move(part.trainees, std::back_inserter(all.trainees));
    for (AttemptRecord& attempt : part.attempts) {
      if (!seen.insert(std::filesystem::weakly_canonical(attempt.recording)).second) continue;
      all.attempts.push_back(std::move(attempt));
    }
  }
  all.title = count_text(all.attempts.size(), "attempt");
  return all;
}

Exit report(const ReportArguments& arguments, const PictureSource& pictures) {
  const std::filesystem::path file = arguments.file;
  const std::string extension = lower_case(file.extension().string());
  if (extension != ".html" && extension != ".htm" && extension != ".csv") {
    throw InputError("-o " + arguments.file + ": the name must end in .html or .csv");
  }
  const InputGuard guard;
  const Cohort cohort = gather_cohort(arguments);
  const bool is_debrief =
      extension != ".csv" && cohort.attempts.size() == 1 && cohort.trainees.empty();
  const std::string text = extension == ".csv" ? progress_csv(cohort)
                           : is_debrief        ? debrief_html(cohort.attempts.front(), pictures)
                                               : progress_html(cohort);
  for (const AttemptRecord& attempt : cohort.attempts) {
    if (!attempt.damage.empty()) fmt::print(stderr, "berm: {}\n", attempt.damage);
  }
  make_folder(file.parent_path());
  write_text(file, text);
  fmt::print("{}: {}\n", arguments.file,
             is_debrief ? "debrief of " + cohort.attempts.front().title
                        : count_text(cohort.attempts.size(), "attempt"));
  return Exit::success;
}

}  // namespace

Action declare_report(CLI::App& command, PictureSource (*make_pictures)()) {
  const auto arguments = std::make_shared<ReportArguments>();
  command.add_option("recordings", arguments->sources,
                     "Recordings, folders of them, or a trainee's or a class's name");
  command.add_option("--trainee", arguments->trainees, "All of a trainee's attempts")
      ->type_name("NAME")
      ->allow_extra_args(false);
  command.add_option("--class", arguments->classes, "All of a class's attempts")
      ->type_name("NAME")
      ->allow_extra_args(false);
  command.add_option("-o,--output", arguments->file, "The page (.html) or table (.csv) to write")
      ->type_name("FILE")
      ->required();
  command.add_flag("--plans", arguments->plans, "Draw plan views in place of pictures");
  return [arguments, make_pictures] {
    return report(*arguments, arguments->plans ? PictureSource() : make_pictures());
  };
}

}  // namespace berm
