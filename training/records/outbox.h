#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

// An attempt is recorded on the seat and moved to the records when it is over, so no database is
// ever written across a network, and a folder that is out of reach costs nothing but a delay.

namespace berm {

class FileLock;

/// A place on this seat for a Recorder to write an attempt. No delivery touches it while this
/// lasts.
class AttemptSlot {
 public:
  /// With a home that cannot be written, the place is in the system's temporary folder. Throws an
  /// InputError for a name that tidy_name() refuses.
  AttemptSlot(const std::string& trainee, const std::string& scenario);
  ~AttemptSlot();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Call once the Recorder has been destroyed. Delivers this attempt, and gives the place where it
  /// now is: still path() if the records are out of reach. Never throws.
  std::filesystem::path hand_in();

 private:
  std::filesystem::path path_;
  std::unique_ptr<FileLock> lock_;
};

struct Deliveries {
  int delivered = 0;
  int waiting = 0;
  std::string trouble;  ///< Why any still wait.
};

/// Moves to the records whatever a crash or a lost connection has left on this seat. Call it on
/// starting and after each attempt. Never throws.
Deliveries deliver_waiting();

/// Whether a running program is still recording or delivering it.
bool is_in_hand(const std::filesystem::path& recording);

/// The folders in which attempts wait, each laid out as the records are.
std::vector<std::filesystem::path> outboxes();

}  // namespace berm
