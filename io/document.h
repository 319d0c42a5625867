#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "io/input_files.h"

namespace berm {

/// A TOML value that remembers where it was written. Readers use Table, not this.
struct TomlNode {
  enum class Type { table, array, text, number, flag, date };

  Type type = Type::table;
  std::string key;
  std::string where;             ///< "dig.toml:12", or "--set seed=2".
  std::filesystem::path folder;  ///< What a path in it is relative to.
  std::string text;              ///< Also of a number or flag given by --set, as it was typed.
  double number = 0;             ///< Also of a flag.
  std::vector<TomlNode> children;
  std::vector<std::string> asked;  ///< The keys that readers looked for in a table.
};

TomlNode parse_toml(const InputFile& file);

/// Applies one KEY=VALUE of `--set`. A value that is not TOML is text.
void apply_override(TomlNode& root, const std::string& assignment);

using StringChange = std::function<std::string(const std::string&)>;

/// Valid TOML with each string changed and no comments. Every value stays on its line.
std::string with_toml_strings(std::string_view text, const StringChange& change);
/// The same for one KEY=VALUE.
std::string with_override_strings(const std::string& assignment, const StringChange& change);

}  // namespace berm
