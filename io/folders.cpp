#include "io/folders.h"

#include <algorithm>
#include <cstdlib>

namespace berm {

extern const char* const built_in_data;

namespace {

std::optional<std::filesystem::path> folder_named_by(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

}  // namespace

std::filesystem::path data_folder() {
  std::error_code ignored;
  const auto prefix = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / "..";
  auto installed = (prefix / "share/berm").lexically_normal();
  if (std::filesystem::is_directory(installed, ignored)) return installed;
  return built_in_data;
}

std::filesystem::path home_folder() {
  if (const auto home = folder_named_by("BERM_HOME")) return *home;
  if (const auto data = folder_named_by("XDG_DATA_HOME")) return *data / "berm";
  return folder_named_by("HOME").value_or(".") / ".local/share/berm";
}

std::optional<std::filesystem::path> shared_records_folder() {
  return folder_named_by("BERM_RECORDS");
}

std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    paths.push_back(entry->path());
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace berm
