#pragma once

#include <ctime>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scenarios/spec/assessment.h"

namespace berm {

/// What is known of an attempt without playing it. A small score file beside the recording holds
/// the same, so that a history opens no recording and outlives the replays.
struct AttemptRecord {
  std::filesystem::path recording;  ///< Not there once it has been pruned.
  std::string trainee;              ///< Empty for a scripted run.
  std::string class_name;
  std::string title;
  std::time_t started = 0;
  double length_s = 0;
  bool finished = false;  ///< False if a crash or a full disk cut it short.
  bool scripted = false;  ///< Made by `berm run`, so nobody's work, in whatever folder it lies.
  bool has_replay = false;
  bool waiting = false;                  ///< Still on this seat, and not yet in the records.
  std::optional<Assessment> assessment;  ///< Of a finished attempt at an exercise.
  std::string damage;                    ///< Why it cannot be read, if it cannot.

  /// In local time, as "2027-01-02 10:25".
  [[nodiscard]] std::string when() const;
  /// "passed", "not passed", "does not count", "cut short", "not scored" or "damaged".
  [[nodiscard]] std::string outcome() const;
  /// Without the names of folders, for a report that others will read.
  [[nodiscard]] std::string portable_damage() const;
  /// Scored, and with no caveats.
  [[nodiscard]] bool counts() const { return assessment && assessment->caveats.empty(); }
};

/// From the score file if there is one, else from the recording. Gives `damage`, and never throws.
AttemptRecord read_attempt(const std::filesystem::path& recording);

/// Those in a folder and the folders within it, pruned ones included, the latest first.
std::vector<AttemptRecord> read_attempts(const std::filesystem::path& folder);

void sort_latest_first(std::vector<AttemptRecord>& attempts);

/// Of the attempts that count, at one version of an exercise and on one machine: the highest pass,
/// or with no pass the highest score. Null if there is none.
const AttemptRecord* best_attempt(std::span<const AttemptRecord> attempts,
                                  const std::string& exercise, const std::string& version,
                                  const std::string& machine);

}  // namespace berm
