#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "training/records/attempt_record.h"

namespace berm {

struct Trainee {
  std::string name;
  std::string class_name;  ///< Empty if in none.
  std::string damage{};    ///< Why their class cannot be read, if it cannot.
};

struct Pruned {
  int replays = 0;
  std::uintmax_t bytes = 0;
};

/// Trainees, their classes and their attempts: a folder for each trainee, under BERM_RECORDS or
/// else "records" in the seat's home. Every change is a rename, so seats share it with no locks.
///
/// Names match whatever their letter case. Nothing is cached, and any call may wait on a network,
/// so make none for every frame. Reading never throws: what is out of reach is left out. A change
/// throws an InputError for a bad or unknown name, and a runtime_error if it cannot be made.
class Records {
 public:
  Records();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// Why the folder cannot be used now; empty if it can.
  [[nodiscard]] std::string trouble() const;

  /// In alphabetical order.
  [[nodiscard]] std::vector<Trainee> trainees() const;
  [[nodiscard]] std::vector<std::string> classes() const;
  /// The latest first, with any that still wait on this seat, and any scripted run that someone
  /// has put in their folder.
  [[nodiscard]] std::vector<AttemptRecord> history(const std::string& trainee) const;

  /// The same name, unless nobody has it now and someone who had it has been renamed.
  [[nodiscard]] std::string present_name(const std::string& trainee) const;

  /// Does nothing if there is one of that name. An attempt adds its trainee too.
  void add(const std::string& trainee) const;
  /// An empty class takes the trainee out of any.
  void set_class(const std::string& trainee, const std::string& class_name) const;
  /// Refuses a name that another has, unless asked to merge the two. Other seats follow.
  void rename(const std::string& trainee, const std::string& new_name, bool merge = false) const;
  /// With all of their attempts.
  void remove(const std::string& trainee) const;

  void reassign(const AttemptRecord& attempt, const std::string& trainee) const;
  void remove(const AttemptRecord& attempt) const;
  /// Deletes the replays of attempts that began before a time, but for each trainee's best at each
  /// exercise. The scores stay.
  [[nodiscard]] Pruned prune(std::time_t before) const;

  /// The trainee of that name, or an InputError that offers the nearest.
  [[nodiscard]] Trainee find(const std::string& trainee) const;
  /// Those in a class, or an InputError that offers the nearest.
  [[nodiscard]] std::vector<Trainee> members(const std::string& class_name) const;

 private:
  /// The records, and then the folders in which this seat's attempts wait.
  [[nodiscard]] std::vector<std::filesystem::path> roots() const;

  std::filesystem::path folder_;
};

}  // namespace berm
