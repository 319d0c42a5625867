#include "training/records/attempt_record.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <tuple>

#include "io/folders.h"
#include "io/input_guard.h"
#include "io/nesting.h"
#include "io/utc.h"
#include "scenarios/recording/recording.h"
#include "sim/core/input_error.h"
#include "training/records/score_file.h"
#include "training/records/shelves.h"

namespace berm {
namespace {

namespace fs = std::filesystem;

void read_recording(AttemptRecord& attempt) {
  const Recording recording(attempt.recording);
  attempt.title = recording.about("title");
  attempt.started = utc_time(recording.about("recorded"));
  attempt.length_s = seconds(recording.span().last);
  attempt.finished = !recording.about("state_hash").empty();
  const std::string summary = recording.about("summary");
  require_modest_json(summary);
  attempt.assessment = Assessment::from_summary(summary);
  attempt.scripted = recording.about("kind") == "run";
  if (attempt.scripted && attempt.assessment) {
    attempt.assessment->caveats.emplace_back(scripted_caveat);
  }
}

void read_score_or_recording(AttemptRecord& attempt) {
  if (std::error_code unreadable; fs::exists(score_file(attempt.recording), unreadable)) {
    try {
      return read_score(attempt);
    } catch (const InputError&) {
      if (!attempt.has_replay) throw;
    }
  }
  read_recording(attempt);
}

AttemptRecord read_in_class(const fs::path& recording, const std::string& class_name) {
  note_input(recording);  // Its score file may spare the reading of it.
  AttemptRecord attempt;
  attempt.recording = recording;
  attempt.trainee = trainee_of(fs::absolute(recording).lexically_normal().parent_path());
  attempt.class_name = class_name;
  std::error_code unreadable;
  attempt.has_replay = fs::exists(recording, unreadable);
  try {
    read_score_or_recording(attempt);
    if (attempt.scripted) attempt.trainee = attempt.class_name = "";
  } catch (const std::runtime_error& error) {
    attempt.title = recording.stem();
    attempt.damage = error.what();
  }
  return attempt;
}

void gather(const fs::path& folder, std::vector<AttemptRecord>& attempts) {
  const std::string class_name = read_trainee_file(folder).class_name;
  for (const fs::path& path : attempt_paths(folder)) {
    attempts.push_back(read_in_class(path, class_name));
  }
  for (const fs::path& path : entries_of(folder)) {
    // Links are not followed, since they may lead round in a loop.
    std::error_code unreadable;
    if (fs::is_directory(fs::symlink_status(path, unreadable))) gather(path, attempts);
  }
}

}  // namespace

std::string AttemptRecord::when() const {
  return started == 0 ? "" : fmt::format("{:%F %R}", local_time(started));
}

std::string AttemptRecord::outcome() const {
  if (!damage.empty()) return "damaged";
  if (!finished) return "cut short";
  if (!assessment) return "not scored";
  if (!counts()) return "does not count";
  return assessment->passed() ? "passed" : "not passed";
}

std::string AttemptRecord::portable_damage() const {
  const std::string folder = (recording.parent_path() / "").string();
  std::string text = damage;
  for (std::size_t at = 0; !folder.empty() && (at = text.find(folder, at)) != std::string::npos;) {
    text.erase(at, folder.size());
  }
  return text;
}

AttemptRecord read_attempt(const fs::path& recording) {
  return read_in_class(recording, read_trainee_file(recording.parent_path()).class_name);
}

std::vector<AttemptRecord> read_attempts(const fs::path& folder) {
  std::vector<AttemptRecord> attempts;
  gather(folder, attempts);
  sort_latest_first(attempts);
  return attempts;
}

void sort_latest_first(std::vector<AttemptRecord>& attempts) {
  std::ranges::sort(attempts, [](const AttemptRecord& a, const AttemptRecord& b) {
    return std::tie(a.started, a.recording) > std::tie(b.started, b.recording);
  });
}

const AttemptRecord* best_attempt(std::span<const AttemptRecord> attempts,
                                  const std::string& exercise, const std::string& version,
                                  const std::string& machine) {
  // Of equal scores, the quicker is the better.
  const auto merit = [](const AttemptRecord& attempt) {
    return std::tuple(attempt.assessment->passed(), attempt.assessment->score, -attempt.length_s);
  };
  const AttemptRecord* best = nullptr;
  for (const AttemptRecord& attempt : attempts) {
    if (!attempt.counts()) continue;
    const Assessment& result = *attempt.assessment;
    if (result.exercise != exercise || result.version != version || result.machine != machine) {
      continue;
    }
    if (best == nullptr || merit(attempt) > merit(*best)) best = &attempt;
  }
  return best;
}

}  // namespace berm
