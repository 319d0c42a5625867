#include "training/records/records.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <memory>

#include "app/cli/commands.h"
#include "sim/core/input_error.h"
#include "training/records/outbox.h"
#include "training/records/trainee_names.h"
#include "training/records/versions.h"
#include "training/reports/page.h"

namespace berm {
namespace {

struct RecordsArguments {
  std::string trainee;
  std::vector<std::string> trainees;
  std::string other;  ///< A class, or a second trainee.
  std::string attempt;
  int days = 0;
  bool merge = false;
  bool yes = false;
  void (*act)(const Records&, const RecordsArguments&) = nullptr;
};

/// By its name as `list` shows it, or by enough of the end of that to tell it from the others.
AttemptRecord find_attempt(const Records& records, const RecordsArguments& arguments) {
  const std::string trainee = records.find(arguments.trainee).name;
  std::vector<AttemptRecord> found = records.history(trainee);
  std::erase_if(found, [&](const AttemptRecord& attempt) {
    return arguments.attempt.empty() ||
           !(attempt.recording.stem().string().ends_with(arguments.attempt) ||
             attempt.recording.filename() == arguments.attempt);
  });
  if (found.size() == 1) return found.front();
  throw InputError(fmt::format("{} has {} named '{}'; 'berm records list NAME' shows them", trainee,
                               found.empty() ? "no attempt" : "several attempts",
                               arguments.attempt));
}

void list_attempts(const Records& records, const std::string& trainee) {
  InstalledVersions versions;
  for (const AttemptRecord& attempt : records.history(records.find(trainee).name)) {
    fmt::print("{:<16}  {:>6}  {:>3}  {:<14}  {}{}{}\n", attempt.when(),
               clock_text(attempt.length_s),
               attempt.assessment ? score_text(attempt.assessment->score) : "", attempt.outcome(),
               attempt.recording.stem().string(),
               attempt.scripted               ? "  (scripted)"
               : versions.is_earlier(attempt) ? "  (earlier version)"
                                              : "",
               attempt.waiting      ? "  (waiting on this seat)"
               : attempt.has_replay ? ""
                                    : "  (pruned)");
  }
}

void list_records(const Records& records, const RecordsArguments& arguments) {
  if (const std::string trouble = records.trouble(); !trouble.empty()) {
    fmt::print(stderr, "berm: {}\n", trouble);
  }
  if (!arguments.trainee.empty()) return list_attempts(records, arguments.trainee);
  const std::vector<Trainee> trainees = records.trainees();
  fmt::print(stderr, "{} in {}\n", count_text(trainees.size(), "trainee"),
             records.folder().string());
  for (const Trainee& trainee : trainees) {
    if (!trainee.damage.empty()) fmt::print(stderr, "berm: {}\n", trainee.damage);
    const auto made =
        std::ranges::count(records.history(trainee.name), false, &AttemptRecord::scripted);
    fmt::print("{:<28}  {:<20}  {}\n", trainee.name, trainee.class_name,
               count_text(made, "attempt"));
  }
}

void add_trainees(const Records& records, const RecordsArguments& arguments) {
  // One bad name refuses them all.
  for (const std::string& trainee : arguments.trainees) tidy_name(trainee);
  if (!arguments.other.empty()) tidy_name(arguments.other);
  for (const std::string& trainee : arguments.trainees) {
    records.add(trainee);
    if (!arguments.other.empty()) records.set_class(trainee, arguments.other);
  }
}

void place_in_class(const Records& records, const RecordsArguments& arguments) {
  std::vector<std::string> known = arguments.trainees;
  for (std::string& trainee : known) trainee = records.find(trainee).name;
  for (const std::string& trainee : known) records.set_class(trainee, arguments.other);
}

void rename_trainee(const Records& records, const RecordsArguments& arguments) {
  records.rename(arguments.trainee, arguments.other, arguments.merge);
}

void reassign_attempt(const Records& records, const RecordsArguments& arguments) {
  records.reassign(find_attempt(records, arguments), records.find(arguments.other).name);
}

void confirm(const RecordsArguments& arguments, const std::string& what) {
  if (!arguments.yes) throw InputError("this deletes " + what + " for good; add --yes to go ahead");
}

void delete_trainee(const Records& records, const RecordsArguments& arguments) {
  const std::string name = records.find(arguments.trainee).name;
  confirm(arguments, name + " and " + count_text(records.history(name).size(), "attempt"));
  records.remove(name);
}

void discard_attempt(const Records& records, const RecordsArguments& arguments) {
  const AttemptRecord attempt = find_attempt(records, arguments);
  confirm(arguments, attempt.recording.stem().string() + " and its score");
  records.remove(attempt);
}

void prune_replays(const Records& records, const RecordsArguments& arguments) {
  constexpr std::time_t day_s = 86'400;
  const Pruned pruned = records.prune(std::time(nullptr) + 1 - arguments.days * day_s);
  fmt::print("Deleted {} ({:.1f} MB); their scores are kept\n",
             count_text(pruned.replays, "replay"), static_cast<double>(pruned.bytes) / 1e6);
}

void deliver_attempts(const Records& /*records*/, const RecordsArguments& /*arguments*/) {
  const Deliveries delivery = deliver_waiting();
  fmt::print("Delivered {}\n", count_text(delivery.delivered, "attempt"));
  if (delivery.waiting == 0) return;
  throw std::runtime_error(fmt::format("{} still on this seat: {}",
                                       count_text(delivery.waiting, "attempt"), delivery.trouble));
}

}  // namespace

Action declare_records(CLI::App& command) {
  const auto arguments = std::make_shared<RecordsArguments>();
  arguments->act = list_records;
  command.require_subcommand(0, 1);
  const auto verb = [&](const char* name, const char* summary, decltype(arguments->act) act) {
    return command.add_subcommand(name, summary)->callback([=] { arguments->act = act; });
  };
  const auto of_trainee = [&](CLI::App* app) {
    app->add_option("trainee", arguments->trainee)->required();
    return app;
  };
  const auto of_attempt = [&](CLI::App* app) {
    of_trainee(app)
        ->add_option("attempt", arguments->attempt, "As list names it, or the end of that")
        ->required();
    return app;
  };

  verb("list", "The trainees, or one trainee's attempts", list_records)
      ->add_option("trainee", arguments->trainee);
  CLI::App* add = verb("add", "Add trainees", add_trainees);
  add->add_option("trainees", arguments->trainees)->required();
  add->add_option("--class", arguments->other, "Put them in this class")->type_name("NAME");
  CLI::App* place = verb("class", "Move trainees to a class, or with \"\" to none", place_in_class);
  place->add_option("class", arguments->other)->required();
  place->add_option("trainees", arguments->trainees)->required();
  CLI::App* rename = of_trainee(verb("rename", "Change a trainee's name", rename_trainee));
  rename->add_option("name", arguments->other, "The new one")->required();
  rename->add_flag("--merge", arguments->merge, "Join them to the trainee who has that name");
  of_attempt(verb("reassign", "Give an attempt to another trainee", reassign_attempt))
      ->add_option("to", arguments->other)
      ->required();
  for (CLI::App* app :
       {of_attempt(verb("discard", "Delete one attempt", discard_attempt)),
        of_trainee(verb("delete", "Delete a trainee and their attempts", delete_trainee))}) {
    app->add_flag("--yes", arguments->yes, "Go ahead; it cannot be undone");
  }
  verb("prune", "Delete old replays but for each trainee's bests; keep every score", prune_replays)
      ->add_option("--older-than", arguments->days, "In days")
      ->type_name("DAYS")
      ->check(CLI::Range(0, 36'500).description(""))
      ->required();
  verb("deliver", "Move the attempts that wait on this seat to the records", deliver_attempts);
  return [arguments] {
    arguments->act(Records(), *arguments);
    return Exit::success;
  };
}

}  // namespace berm
