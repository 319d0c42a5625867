#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace berm {

/// What can be given by a built-in name.
enum class Kind { exercise, scenario, machine, soil, world, rulebook };

/// Its folder among the built-in data and in BERM_HOME, such as "machines".
std::string folder_of(Kind kind);

/// Built in or in BERM_HOME, in alphabetical order.
std::vector<std::string> list_names(Kind kind);

struct InputFile {
  std::string path;
  std::string text;
};

/// How one file asks for another.
struct FileReference {
  std::string kind;              ///< A Kind's word; "file" for others; empty for one not kept.
  std::filesystem::path folder;  ///< Of the file that asks.
  std::string name;              ///< As it is written there.

  static FileReference to(Kind kind, std::string name, std::filesystem::path folder = {});
  /// Among the kept files.
  [[nodiscard]] std::string key() const { return kind + ':' + (folder / name).string(); }
  [[nodiscard]] bool is_toml() const { return !kind.empty() && kind != "file"; }
  friend auto operator<=>(const FileReference&, const FileReference&) = default;
};

/// The text files behind one run. Each is read once and kept, so that a recording can hold them all
/// and be simulated again without them.
class InputFiles {
 public:
  using Kept = std::map<std::string, InputFile>;

  InputFiles() = default;
  explicit InputFiles(Kept kept) : files_(std::move(kept)) {}

  /// By name, ignoring case, in BERM_HOME and then built in; or by a path relative to `folder`.
  /// An exercise is a scenario too.
  const InputFile& named(Kind kind, const std::string& name,
                         const std::filesystem::path& folder = {});
  const InputFile& at(const std::string& path, const std::filesystem::path& folder = {});
  /// For a file that the caller reads itself.
  std::filesystem::path locate_only(const std::string& path, const std::filesystem::path& folder);

  [[nodiscard]] const Kept& kept() const { return files_; }
  [[nodiscard]] const std::set<FileReference>& references() const { return references_; }

 private:
  Kept files_;
  std::set<FileReference> references_;
};

/// The whole of a file, or an InputError that says why not. It may be binary, but not UTF-16.
std::string read_text(const std::filesystem::path& path);

/// Throws an InputError unless `path` is a plain file.
void require_file(const std::filesystem::path& path);

}  // namespace berm
