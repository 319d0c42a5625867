#include "scenarios/files/portable.h"

#include <map>
#include <set>

#include "io/document.h"

namespace berm {
namespace {

/// The scenario's own file lies in no folder, and every other in one of these.
class FolderAliases {
 public:
  explicit FolderAliases(const Scenario& scenario)
      : files_(scenario.inputs.files),
        own_(FileReference::to(Kind::scenario, scenario.inputs.name)),
        own_folder_(folder_of_file(own_)) {
    for (const FileReference& reference : scenario.references) {
      if (reference == own_) continue;
      const std::filesystem::path folder = target_of(reference).parent_path();
      aliases_.try_emplace(folder, "folder-" + std::to_string(aliases_.size() + 1));
      if (reference.is_toml()) referring_folders_.insert(folder);
      if (must_change(reference)) names_[reference.folder][reference.name] = path_of(reference);
    }
  }

  [[nodiscard]] const FileReference& own() const { return own_; }
  [[nodiscard]] const std::filesystem::path& own_folder() const { return own_folder_; }

  [[nodiscard]] std::filesystem::path folder_of_file(const FileReference& reference) const {
    return target_of(reference).parent_path();
  }

  [[nodiscard]] std::string path_of(const FileReference& reference) const {
    const std::filesystem::path target = target_of(reference);
    if (reference == own_) return target.filename();
    return aliases_.at(target.parent_path()) / target.filename();
  }

  /// What a string becomes in a file of a folder. Those of `--set` are in the empty one.
  [[nodiscard]] std::string renamed(const std::string& text,
                                    const std::filesystem::path& folder) const {
    // A soil that is named twice is opened once, so the name may be known only from elsewhere.
    for (const std::filesystem::path& from : {folder, own_folder_, std::filesystem::path()}) {
      const auto names = names_.find(from);
      if (names == names_.end() || !names->second.contains(text)) continue;
      if (from == folder || text.find('/') != std::string::npos) return names->second.at(text);
    }
    // One that --set has replaced was never opened.
    const std::filesystem::path path = text;
    return path.is_absolute() && path.parent_path().has_relative_path() ? path.filename() : path;
  }

  /// The references by which a reader of the new files will ask for the same file.
  [[nodiscard]] std::vector<FileReference> renamed(const FileReference& reference) const {
    const std::string name = must_change(reference) ? path_of(reference) : reference.name;
    std::vector<FileReference> all;
    if (reference.folder.empty() || reference.folder == own_folder_) {
      all.push_back({reference.kind, {}, name});
    }
    if (referring_folders_.contains(reference.folder)) {
      all.push_back({reference.kind, aliases_.at(reference.folder), name});
    }
    return all;
  }

 private:
  [[nodiscard]] std::filesystem::path target_of(const FileReference& reference) const {
    const auto kept = files_.find(reference.key());
    if (kept == files_.end()) return reference.folder / reference.name;
    return kept->second.path;
  }

  [[nodiscard]] bool must_change(const FileReference& reference) const {
    const std::filesystem::path name = reference.name;
    if (name.has_parent_path()) return true;
    // One in the current folder, from --set, may have the name of another beside the scenario.
    return reference != own_ && reference.folder.empty() && !own_folder_.empty() &&
           name.has_extension();
  }

  const InputFiles::Kept& files_;
  FileReference own_;
  std::filesystem::path own_folder_;
  std::map<std::filesystem::path, std::filesystem::path> aliases_;
  std::set<std::filesystem::path> referring_folders_;
  std::map<std::filesystem::path, std::map<std::string, std::string>> names_;
};

std::vector<std::string> overrides_under(const FolderAliases& aliases, const Scenario& scenario) {
  std::vector<std::string> overrides = scenario.inputs.overrides;
  for (std::string& assignment : overrides) {
    assignment = with_override_strings(
        assignment, [&](const std::string& text) { return aliases.renamed(text, {}); });
  }
  return overrides;
}

}  // namespace

ScenarioInputs portable_inputs(const Scenario& scenario) {
  const FolderAliases aliases(scenario);
  const ScenarioInputs& given = scenario.inputs;
  ScenarioInputs inputs{.name = aliases.renamed(aliases.own()).front().name,
                        .overrides = overrides_under(aliases, scenario),
                        .files = {},
                        .surveys = given.surveys,
                        .seed = given.seed,
                        .par = given.par,
                        .version = scenario.exercise ? scenario.exercise->version : "",
                        .picture = given.picture};
  for (const FileReference& reference : scenario.references) {
    const auto kept = given.files.find(reference.key());
    if (kept == given.files.end()) continue;
    InputFile file{aliases.path_of(reference), kept->second.text};
    if (reference.is_toml()) {
      const std::filesystem::path folder = aliases.folder_of_file(reference);
      file.text = with_toml_strings(
          file.text, [&](const std::string& text) { return aliases.renamed(text, folder); });
    }
    for (const FileReference& again : aliases.renamed(reference)) inputs.files[again.key()] = file;
  }
  return inputs;
}

std::vector<std::string> portable_overrides(const Scenario& scenario) {
  return overrides_under(FolderAliases(scenario), scenario);
}

std::string portable_place(const std::string& where) {
  return where.starts_with("--set") ? where : where.substr(where.rfind('/') + 1);
}

}  // namespace berm
