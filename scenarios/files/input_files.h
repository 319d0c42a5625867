#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace berm {

/// What can be given by a built-in name.
enum class Kind { exercise, scenario, machine, soil, world };

/// Its folder among the built-in data and in BERM_HOME, such as "machines".
std::string folder_of(Kind kind);

/// Built in or in BERM_HOME, in alphabetical order.
std::vector<std::string> list_names(Kind kind);

struct InputFile {
  std::string path;
  std::string text;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(path, text);
  }
};

/// The text files behind one run. Each is read once and kept, so that a recording can hold them all
/// and be simulated again without them.
class InputFiles {
 public:
  /// By name, ignoring case, in BERM_HOME and then built in; or by a path relative to `folder`.
  /// An exercise is a scenario too.
  const InputFile& named(Kind kind, const std::string& name,
                         const std::filesystem::path& folder = {});
  const InputFile& at(const std::filesystem::path& path);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(files_);
  }

 private:
  std::map<std::string, InputFile> files_;
};

/// The whole of a file, or an InputError that says why not.
std::string read_text(const std::filesystem::path& path);

/// Throws an InputError unless `path` is a plain file.
void require_file(const std::filesystem::path& path);

}  // namespace berm
