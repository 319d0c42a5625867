#include "training/records/shelves.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "io/folders.h"
#include "io/names.h"
#include "training/records/sharing.h"
#include "training/records/trainee_names.h"

namespace berm {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view score_ending = ".score.json";

/// Holds the path of the shared folder that this seat last reached.
fs::path reached_file() { return home_folder() / "records-reached"; }

bool was_reached(const fs::path& root) {
  std::string last;
  std::getline(std::ifstream(reached_file()), last);
  return last == fs::absolute(root).string();
}

bool holds_trainee(const fs::path& folder) {
  std::error_code unreadable;
  return fs::exists(trainee_file(folder), unreadable) || !attempt_paths(folder).empty();
}

}  // namespace

fs::path records_root() { return shared_records_folder().value_or(home_folder() / "records"); }

std::string records_trouble() {
  const fs::path root = records_root();
  // A share that is not mounted looks missing or empty, and would hide whatever was put there.
  if (shared_records_folder() && entries_of(root).empty() && was_reached(root)) {
    return fmt::format(
        "the records folder '{}' is missing or empty, as if it were not connected; to start it "
        "afresh, delete '{}'",
        root.string(), reached_file().string());
  }
  fs::path nearest = fs::absolute(root);
  std::error_code error;
  while (!fs::exists(nearest, error) && !error) nearest = nearest.parent_path();
  if (!error && !fs::is_directory(nearest, error)) {
    error = std::make_error_code(std::errc::not_a_directory);
  }
  if (!error && access(nearest.c_str(), W_OK) != 0) error = {errno, std::generic_category()};
  if (!error) return "";
  return fmt::format("the records folder '{}' cannot be written: {}", root.string(),
                     lower_case(error.message()));
}

fs::path reach_records() {
  if (const std::string trouble = records_trouble(); !trouble.empty()) {
    throw std::runtime_error(trouble);
  }
  fs::path root = records_root();
  if (!shared_records_folder()) {
    fs::create_directories(root);
    return root;
  }
  make_shared_folder(root);
  if (!was_reached(root)) {
    const fs::path never_empty = root / ".berm-records";
    if (!fs::exists(never_empty)) write_to_share(never_empty, "");
    std::error_code read_only_home;
    fs::create_directories(home_folder(), read_only_home);
    std::ofstream(reached_file()) << fs::absolute(root).string() << '\n';
  }
  return root;
}

std::vector<fs::path> trainee_folders(const fs::path& root) {
  std::vector<fs::path> folders = entries_of(root);
  std::erase_if(folders, [](const fs::path& folder) { return !holds_trainee(folder); });
  return folders;
}

std::vector<fs::path> folders_of(const fs::path& root, const std::string& trainee) {
  std::vector<fs::path> folders = entries_of(root);
  std::erase_if(folders, [&](const fs::path& folder) {
    return !same_name(trainee_of(folder), trainee) || !holds_trainee(folder);
  });
  return folders;
}

fs::path make_trainee_folder(const fs::path& root, const std::string& trainee) {
  if (const std::vector<fs::path> known = folders_of(root, trainee); !known.empty()) {
    return known.front();
  }
  fs::path folder = root / name_to_file(tidy_name(trainee));
  fs::create_directories(root);
  make_shared_folder(folder);
  return folder;
}

std::optional<fs::path> follow_trainee(const fs::path& root, const std::string& name,
                                       std::optional<Instant> as_of) {
  const std::vector<fs::path> present = folders_of(root, name);
  std::map<Instant, fs::path> former;
  if ((as_of || present.empty()) && !same_name(name, guest_name)) {
    for (const fs::path& folder : entries_of(root)) {
      for (const FormerName& had : read_trainee_file(folder).former_names) {
        if (same_name(had.name, name)) former[had.until] = folder;
      }
    }
  }
  if (const auto then = former.upper_bound(as_of.value_or(Instant::max())); then != former.end()) {
    return then->second;
  }
  if (!present.empty()) return present.front();
  return former.empty() ? std::nullopt : std::optional(former.rbegin()->second);
}

std::string trainee_of(const fs::path& folder) { return name_from_file(folder.filename()); }

std::vector<fs::path> attempt_paths(const fs::path& folder) {
  std::set<fs::path> recordings;
  for (const fs::path& path : entries_of(folder)) {
    const std::string name = path.filename();
    if (name.starts_with('.')) continue;
    if (lower_case(name).ends_with(".berm") || name.ends_with(score_ending)) {
      recordings.insert(recording_of(path));
    }
  }
  return {recordings.begin(), recordings.end()};
}

fs::path score_file(const fs::path& recording) {
  return fs::path(recording).replace_extension(score_ending);
}

fs::path recording_of(const fs::path& path) {
  const std::string& name = path.native();
  if (!name.ends_with(score_ending)) return path;
  return name.substr(0, name.size() - score_ending.size()) + ".berm";
}

}  // namespace berm
