#include "io/input_files.h"

#include <fmt/core.h>

#include <array>
#include <fstream>
#include <iterator>

#include "io/encoding.h"
#include "io/folders.h"
#include "io/input_guard.h"
#include "io/names.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_text_mb = 64;

std::string word_for(Kind kind) {
  constexpr std::array words{"exercise", "scenario", "machine", "soil", "world", "rulebook"};
  return words.at(static_cast<std::size_t>(kind));
}

/// By lower-case name. A seat's own files hide built-in ones.
std::map<std::string, fs::path> catalogue(Kind kind) {
  std::map<std::string, fs::path> files;
  for (const fs::path& root : {data_folder(), home_folder()}) {
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(root / folder_of(kind), absent)) {
      const fs::path& path = entry.path();
      if (lower_case(path.extension().string()) != ".toml") continue;
      files[lower_case(path.stem().string())] = path;
    }
  }
  return files;
}

fs::path locate(Kind kind, const std::string& name, const fs::path& folder) {
  const fs::path as_path = name;
  if (as_path.has_parent_path() || lower_case(name).ends_with(".toml")) return folder / as_path;
  auto files = catalogue(kind);
  if (kind == Kind::scenario) files.merge(catalogue(Kind::exercise));
  if (const auto found = files.find(lower_case(name)); found != files.end()) return found->second;
  if (std::error_code absent; fs::is_regular_file(folder / as_path, absent))
    return folder / as_path;
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const auto& file : files) names.push_back(file.first);
  throw InputError(
      fmt::format("there is no {} named '{}'{}", word_for(kind), name, did_you_mean(name, names)));
}

}  // namespace

std::string folder_of(Kind kind) { return word_for(kind) + 's'; }

std::vector<std::string> list_names(Kind kind) {
  std::vector<std::string> names;
  for (const auto& file : catalogue(kind)) names.push_back(file.second.stem().string());
  return names;
}

FileReference FileReference::to(Kind kind, std::string name, fs::path folder) {
  return {word_for(kind), std::move(folder), std::move(name)};
}

const InputFile& InputFiles::named(Kind kind, const std::string& name, const fs::path& folder) {
  const std::string key = references_.insert(FileReference::to(kind, name, folder)).first->key();
  if (!files_.contains(key)) {
    const fs::path path = locate(kind, name, folder);
    files_[key] = {path.string(), read_text(path)};
  }
  return files_[key];
}

const InputFile& InputFiles::at(const std::string& path, const fs::path& folder) {
  const std::string key = references_.insert({"file", folder, path}).first->key();
  if (!files_.contains(key)) files_[key] = {(folder / path).string(), read_text(folder / path)};
  return files_[key];
}

fs::path InputFiles::locate_only(const std::string& path, const fs::path& folder) {
  references_.insert({"", folder, path});
  return folder / path;
}

void require_file(const fs::path& path) {
  std::error_code error;
  if (fs::is_regular_file(path, error)) return note_input(path);
  const std::string cause = error ? lower_case(error.message()) : "it is not a file";
  throw InputError(fmt::format("cannot read '{}': {}", path.string(), cause));
}

std::string read_text(const fs::path& path) {
  require_file(path);
  refuse_wide_text(path);
  if (fs::file_size(path) > max_text_mb << 20U) {
    throw InputError(fmt::format("'{}' is over the limit of {} MB", path.string(), max_text_mb));
  }
  std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError(fmt::format("cannot read '{}': permission denied", path.string()));
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace berm
