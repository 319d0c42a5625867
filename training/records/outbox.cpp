#include "training/records/outbox.h"

#include <fmt/chrono.h>
#include <sys/stat.h>
#include <unistd.h>

#include <functional>

#include "io/file_lock.h"
#include "io/folders.h"
#include "io/output_files.h"
#include "io/utc.h"
#include "scenarios/recording/layout.h"
#include "training/records/score_file.h"
#include "training/records/sharing.h"
#include "training/records/shelves.h"
#include "training/records/trainee_names.h"

namespace berm {
namespace {

namespace fs = std::filesystem;

fs::path lock_file(const fs::path& recording) { return recording.string() + ".lock"; }

fs::path home_outbox() { return home_folder() / "outbox"; }

/// For a home that cannot be written. /var/tmp, unlike /tmp, outlasts a restart.
fs::path spare_outbox() {
  const char* temporary = std::getenv("TMPDIR");
  return fs::path(temporary != nullptr && *temporary != 0 ? temporary : "/var/tmp") /
         fmt::format("berm-outbox-{}-{:x}", getuid(),
                     std::hash<std::string>()(fs::absolute(home_folder())));
}

/// Anyone may make a folder or a link of that name.
bool is_own_folder(const fs::path& path) {
  struct stat status{};
  return lstat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == getuid();
}

fs::path folder_for(const fs::path& root, const fs::path& recording, Instant filed) {
  const std::string trainee = trainee_of(recording.parent_path());
  const std::optional<fs::path> known = follow_trainee(root, trainee, filed);
  fs::path folder = known ? *known : make_trainee_folder(root, trainee);
  if (fs::equivalent(folder, recording.parent_path())) {
    // Deleting the seat's copy would delete the only one.
    throw std::runtime_error(fmt::format(
        "the records folder '{}' is this seat's outbox; choose another", root.string()));
  }
  return folder;
}

/// The seat's copy goes only once the records' is safely on their disk. If this is cut off, doing
/// it again gives the same files.
fs::path deliver(const fs::path& recording) {
  const auto filed = std::chrono::floor<Instant::duration>(
      std::chrono::file_clock::to_sys(fs::last_write_time(recording)));
  const AttemptRecord attempt = read_attempt(recording);  // Also undoes a second left half written.
  const fs::path root = reach_records();
  const fs::path arriving = root / ("." + recording.filename().string() + ".arriving");
  fs::path target;
  try {
    copy_to_share(recording, arriving);
    // Only now, as the trainee may have been renamed during a slow copy.
    target = folder_for(root, recording, filed) / recording.filename();
    if (!attempt.damage.empty() && fs::exists(journal_of(recording))) {
      // It could not be rolled back here, and without its journal it never could be.
      copy_to_share(journal_of(recording), journal_of(target));
    }
    fs::rename(arriving, target);
  } catch (const std::runtime_error&) {
    std::error_code ignored;
    fs::remove(arriving, ignored);
    throw;
  }
  if (attempt.damage.empty()) write_score(attempt, target);
  flush_to_disk(target.parent_path());
  flush_to_disk(root);
  fs::remove(recording);
  fs::remove(journal_of(recording));
  fs::remove(lock_file(recording));
  return target;
}

}  // namespace

AttemptSlot::AttemptSlot(const std::string& trainee, const std::string& scenario) {
  constexpr std::size_t longest_stem = 100;
  const std::string name = tidy_name(trainee);
  const std::string stem = name_to_file(fs::path(scenario).stem());
  const std::string file = fmt::format("{:%F-%H%M%S}-{}-{}.berm", local_time(std::time(nullptr)),
                                       stem.size() > longest_stem ? "attempt" : stem, unique_tag());
  const auto claim = [&](const fs::path& outbox) {
    path_ = make_trainee_folder(outbox, name) / file;
    lock_ = std::make_unique<FileLock>(lock_file(path_));
  };
  try {
    claim(home_outbox());
  } catch (const std::system_error&) {
    mkdir(spare_outbox().c_str(), S_IRWXU);
    if (!is_own_folder(spare_outbox())) throw;
    claim(spare_outbox());
  }
}

AttemptSlot::~AttemptSlot() {
  std::error_code ignored;
  if (!fs::exists(path_, ignored)) fs::remove(lock_file(path_), ignored);
}

fs::path AttemptSlot::hand_in() {
  try {
    if (fs::exists(path_)) path_ = deliver(path_);
  } catch (const std::runtime_error&) {
    // Ignored: it waits here, and deliver_waiting() gives the reason.
  }
  lock_.reset();
  return path_;
}

Deliveries deliver_waiting() {
  Deliveries delivery;
  for (const fs::path& outbox : outboxes()) {
    for (const fs::path& folder : entries_of(outbox)) {
      for (const fs::path& recording : attempt_paths(folder)) {
        try {
          const FileLock lock(lock_file(recording));
          if (!lock.held() || !fs::exists(recording)) continue;
          deliver(recording);
          ++delivery.delivered;
        } catch (const std::runtime_error& error) {
          ++delivery.waiting;
          delivery.trouble = error.what();
        }
      }
    }
  }
  return delivery;
}

bool is_in_hand(const fs::path& recording) {
  try {
    return fs::exists(lock_file(recording)) && !FileLock(lock_file(recording)).held();
  } catch (const std::system_error&) {
    return false;
  }
}

std::vector<fs::path> outboxes() {
  std::vector<fs::path> folders{home_outbox()};
  if (is_own_folder(spare_outbox())) folders.push_back(spare_outbox());
  return folders;
}

}  // namespace berm
