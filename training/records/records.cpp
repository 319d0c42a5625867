#include "training/records/records.h"

#include <fmt/core.h>

#include <algorithm>

#include "io/names.h"
#include "io/output_files.h"
#include "scenarios/recording/layout.h"
#include "sim/core/input_error.h"
#include "training/records/outbox.h"
#include "training/records/score_file.h"
#include "training/records/shelves.h"
#include "training/records/trainee_names.h"

namespace berm {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> settled_attempts(const fs::path& folder) {
  std::vector<fs::path> recordings = attempt_paths(folder);
  std::erase_if(recordings, is_in_hand);
  return recordings;
}

std::array<fs::path, 3> files_of_attempt(const fs::path& recording) {
  return {journal_of(recording), recording, score_file(recording)};
}

void move_attempt(const fs::path& recording, const fs::path& folder) {
  fs::path target = folder / recording.filename();
  if (fs::exists(target) || fs::exists(score_file(target))) {
    target.replace_filename(fmt::format("{}-{}.berm", recording.stem().string(), unique_tag()));
  }
  const auto from = files_of_attempt(recording);
  const auto to = files_of_attempt(target);
  for (std::size_t i = 0; i < from.size(); ++i) {
    if (fs::exists(from[i])) fs::rename(from[i], to[i]);
  }
  // A delivery goes to whoever had the folder's name at this time.
  std::error_code not_ours;
  fs::last_write_time(target, fs::file_time_type::clock::now(), not_ours);
}

void delete_attempt(const fs::path& recording) {
  for (const fs::path& file : files_of_attempt(recording)) fs::remove(file);
}

/// Whatever else someone has put in the folder stays.
void close_folder(const fs::path& folder) {
  fs::remove(trainee_file(folder));
  std::error_code not_empty;
  fs::remove(folder, not_empty);
}

/// So that the trainee stays on the list with no attempts.
void enrol(const fs::path& folder) {
  if (!fs::exists(trainee_file(folder))) write_trainee_file(folder, {});
}

void merge_folder(const fs::path& from, const fs::path& into) {
  if (fs::equivalent(from, into)) return;
  if (fs::exists(trainee_file(from))) {
    const TraineeFile joining = read_trainee_file(from);
    TraineeFile joined = read_trainee_file(into);
    if (joined.class_name.empty()) joined.class_name = joining.class_name;
    std::ranges::copy(joining.former_names, std::back_inserter(joined.former_names));
    write_trainee_file(into, joined);
  }
  for (const fs::path& recording : settled_attempts(from)) move_attempt(recording, into);
  close_folder(from);
}

void note_former_name(const fs::path& folder) {
  TraineeFile trainee = read_trainee_file(folder);
  const Instant now = std::chrono::floor<Instant::duration>(std::chrono::system_clock::now());
  trainee.former_names.push_back({trainee_of(folder), now});
  write_trainee_file(folder, trainee);
}

Trainee trainee_in(const fs::path& folder) {
  TraineeFile file = read_trainee_file(folder);
  return {trainee_of(folder), std::move(file.class_name), std::move(file.damage)};
}

}  // namespace

Records::Records() : folder_(records_root()) {}

std::string Records::trouble() const { return records_trouble(); }

std::vector<fs::path> Records::roots() const {
  std::vector<fs::path> folders = outboxes();
  folders.insert(folders.begin(), folder_);
  return folders;
}

std::vector<Trainee> Records::trainees() const {
  std::vector<Trainee> found;
  for (const fs::path& root : roots()) {
    for (const fs::path& folder : trainee_folders(root)) {
      found.push_back(trainee_in(folder));
    }
  }
  std::ranges::stable_sort(found, name_before, &Trainee::name);
  found.erase(std::ranges::unique(found, same_name, &Trainee::name).begin(), found.end());
  return found;
}

std::vector<std::string> Records::classes() const {
  std::vector<std::string> names;
  for (const Trainee& trainee : trainees()) {
    if (!trainee.class_name.empty()) names.push_back(trainee.class_name);
  }
  std::ranges::stable_sort(names, name_before);
  names.erase(std::ranges::unique(names, same_name).begin(), names.end());
  return names;
}

Trainee Records::find(const std::string& trainee) const {
  std::vector<std::string> names;
  for (Trainee& known : trainees()) {
    if (same_name(known.name, trainee)) return known;
    names.push_back(known.name);
  }
  throw InputError(fmt::format("there is no trainee named '{}' in '{}'{}", trainee,
                               folder_.string(), did_you_mean(trainee, names)));
}

std::vector<Trainee> Records::members(const std::string& class_name) const {
  std::vector<Trainee> found = trainees();
  std::erase_if(found, [&](const Trainee& one) {
    return one.class_name.empty() || !same_name(one.class_name, class_name);
  });
  if (!found.empty()) return found;
  throw InputError(fmt::format("there is no class named '{}' in '{}'{}", class_name,
                               folder_.string(), did_you_mean(class_name, classes())));
}

std::vector<AttemptRecord> Records::history(const std::string& trainee) const {
  std::vector<AttemptRecord> attempts;
  std::optional<Trainee> owner;
  for (const fs::path& root : roots()) {
    for (const fs::path& folder : folders_of(root, trainee)) {
      if (!owner) owner = trainee_in(folder);
      const bool waiting = root != folder_;
      for (const fs::path& path : waiting ? settled_attempts(folder) : attempt_paths(folder)) {
        // A delivery that was cut off leaves it in both places.
        const auto is_twin = [&](const auto& other) {
          return other.recording.filename() == path.filename();
        };
        if (waiting && std::ranges::any_of(attempts, is_twin)) continue;
        AttemptRecord& attempt = attempts.emplace_back(read_attempt(path));
        attempt.waiting = waiting;
        if (attempt.scripted) continue;
        attempt.trainee = owner->name;
        attempt.class_name = owner->class_name;
      }
    }
  }
  sort_latest_first(attempts);
  return attempts;
}

std::string Records::present_name(const std::string& trainee) const {
  const std::optional<fs::path> folder = follow_trainee(folder_, trainee);
  return folder ? trainee_of(*folder) : trainee;
}

void Records::add(const std::string& trainee) const {
  const std::string name = tidy_name(trainee);
  enrol(make_trainee_folder(reach_records(), name));
}

void Records::set_class(const std::string& trainee, const std::string& class_name) const {
  std::string name = class_name.empty() ? "" : tidy_name(class_name);
  for (const std::string& known : classes()) {
    if (same_name(known, name)) name = known;
  }
  const fs::path root = reach_records();
  const fs::path folder = make_trainee_folder(root, find(trainee).name);
  TraineeFile file = read_trainee_file(folder);
  file.class_name = name;
  write_trainee_file(folder, file);
}

void Records::rename(const std::string& trainee, const std::string& new_name, bool merge) const {
  const std::string name = tidy_name(new_name);
  reach_records();
  const std::string old_name = find(trainee).name;
  const auto is_taken = [&](const Trainee& other) { return same_name(other.name, name); };
  const bool respelt = same_name(old_name, name);
  if (!merge && !respelt && std::ranges::any_of(trainees(), is_taken)) {
    throw InputError(fmt::format(
        "there is already a trainee named '{}'; `berm records rename --merge` joins the two",
        name));
  }
  for (const fs::path& root : roots()) {
    const fs::path renamed = root / name_to_file(name);
    for (const fs::path& folder : folders_of(root, old_name)) {
      if (root == folder_ && !respelt) note_former_name(folder);
      // An outbox's folder stays where it is, as an attempt may be being recorded in it.
      const bool is_free = root == folder_ && (respelt || folders_of(root, name).empty());
      std::error_code taken;
      if (is_free) fs::rename(folder, renamed, taken);
      if (!is_free || taken) merge_folder(folder, make_trainee_folder(root, name));
    }
  }
}

void Records::remove(const std::string& trainee) const {
  reach_records();
  const std::string name = find(trainee).name;
  for (const fs::path& root : roots()) {
    for (const fs::path& folder : folders_of(root, name)) {
      for (const fs::path& recording : settled_attempts(folder)) delete_attempt(recording);
      close_folder(folder);
    }
  }
}

void Records::reassign(const AttemptRecord& attempt, const std::string& trainee) const {
  const std::string name = tidy_name(trainee);
  const fs::path from = attempt.recording.parent_path();
  const fs::path root = attempt.waiting ? from.parent_path() : reach_records();
  const fs::path into = make_trainee_folder(root, name);
  if (fs::equivalent(from, into)) return;
  if (!attempt.waiting) enrol(from);
  move_attempt(attempt.recording, into);
}

void Records::remove(const AttemptRecord& attempt) const {
  if (!attempt.waiting) enrol(attempt.recording.parent_path());
  delete_attempt(attempt.recording);
}

Pruned Records::prune(std::time_t before) const {
  reach_records();
  Pruned pruned;
  for (const Trainee& trainee : trainees()) {
    const std::vector<AttemptRecord> attempts = history(trainee.name);
    for (const AttemptRecord& attempt : attempts) {
      const bool is_old = attempt.damage.empty() && attempt.started < before;
      if (!is_old || !attempt.has_replay || attempt.waiting) continue;
      const auto& result = attempt.assessment;
      if (result &&
          best_attempt(attempts, result->exercise, result->version, result->machine) == &attempt) {
        continue;
      }
      write_score(attempt, attempt.recording);
      flush_to_disk(attempt.recording.parent_path());
      pruned.bytes += fs::file_size(attempt.recording);
      pruned.replays += fs::remove(attempt.recording) ? 1 : 0;
    }
  }
  return pruned;
}

}  // namespace berm
