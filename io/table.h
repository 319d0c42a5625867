#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/input_files.h"
#include "sim/core/geometry.h"

namespace berm {

struct TomlNode;

/// The values that make sense for a key, both ends included.
struct Range {
  double min = 0;
  double max = 0;
};

/// Of a list of tables, such as a script.
inline constexpr std::size_t max_entries = 10'000;

inline constexpr Range any_number{-1e300, 1e300};
inline constexpr Range coordinate_range_m{-5000, 5000};
inline constexpr Range heading_range_deg{-720, 720};
inline constexpr Range time_range_s{0, 86'400};

/// The strict reader of every TOML format: a cheap handle on one table. A getter without a fallback
/// requires its key. Every fault is an InputError that gives file, line and cause.
///
/// A key is valid if some getter, or has(), asked for it. So ask for every key that a table may
/// hold, and when all is read call reject_unknown_keys() once.
class Table {
 public:
  using Key = std::string_view;

  /// The file of a built-in name or a path, after any KEY=VALUE of `--set`.
  static Table load(Kind kind, const std::string& name, std::span<const std::string> overrides = {},
                    InputFiles files = {});
  static Table parse(const InputFile& file, std::span<const std::string> overrides = {},
                     InputFiles files = {});

  [[nodiscard]] bool has(Key key) const;
  [[nodiscard]] bool has_text(Key key) const;  ///< For a key that takes either text or a number.

  [[nodiscard]] double real(Key key, Range range, std::optional<double> fallback = {}) const;
  [[nodiscard]] std::optional<double> optional_real(Key key, Range range) const;
  [[nodiscard]] int whole(Key key, Range range, std::optional<int> fallback = {}) const;
  [[nodiscard]] bool flag(Key key, std::optional<bool> fallback = {}) const;
  [[nodiscard]] std::string text(Key key, const std::optional<std::string>& fallback = {}) const;
  [[nodiscard]] std::vector<std::string> texts(Key key) const;

  /// The index of one of `names`, ignoring case.
  [[nodiscard]] std::size_t choice(Key key, const std::vector<std::string>& names,
                                   std::optional<std::size_t> fallback = {}) const;

  // The range applies to each number in a list.
  [[nodiscard]] Vec2 vec2(Key key, Range range, const std::optional<Vec2>& fallback = {}) const;
  [[nodiscard]] Vec3 vec3(Key key, Range range, const std::optional<Vec3>& fallback = {}) const;
  [[nodiscard]] std::vector<double> reals(Key key, Range range) const;
  [[nodiscard]] std::vector<Vec2> vec2s(Key key, Range range) const;
  [[nodiscard]] std::vector<Vec3> vec3s(Key key, Range range) const;

  /// "#rrggbb", as sRGB from 0 to 1.
  [[nodiscard]] Vec3f colour(Key key, const std::optional<Vec3f>& fallback = {}) const;
  [[nodiscard]] std::vector<Vec3f> colours(Key key) const;

  /// An absent table reads as an empty one.
  [[nodiscard]] Table table(Key key) const;
  /// Each [[key]], in order; none if it is absent.
  [[nodiscard]] std::vector<Table> tables(Key key, std::size_t most = max_entries) const;
  /// The same, for a key that takes either one table or a list of them.
  [[nodiscard]] std::vector<Table> table_or_tables(Key key, std::size_t most) const;
  /// For a table whose keys are users' own names, such as [camera.NAME]; in alphabetical order.
  [[nodiscard]] std::vector<std::string> keys() const;

  /// The TOML file that `key` names, built in or by a path relative to this file.
  [[nodiscard]] Table open(Key key, Kind kind,
                           const std::optional<std::string>& fallback = {}) const;
  /// Any other text file that `key` names. A recording keeps it.
  [[nodiscard]] const InputFile& file(Key key) const;
  /// The path that `key` gives, relative to this file. A recording does not keep what it holds.
  [[nodiscard]] std::filesystem::path path(Key key) const;

  /// Gives its `format`, which is 1 if it has none. Refuses one later than this release reads.
  int require_format(int latest) const;

  /// "dig.toml:12": of the key, or else of the table.
  [[nodiscard]] std::string where(Key key = {}) const;
  [[noreturn]] void fail(Key key, const std::string& cause) const;

  /// Covers this whole file and every file opened from it.
  void reject_unknown_keys() const;
  /// Covers only this table and those in it: for when a mistyped key would otherwise show as some
  /// other fault.
  void reject_own_unknown_keys() const;
  /// What this file and every file opened from it say, less some keys wherever they stand: the same
  /// text however they were laid out, commented or saved.
  [[nodiscard]] std::string canonical(const std::vector<std::string>& left_out) const;
  /// Every file read so far.
  [[nodiscard]] const InputFiles& files() const;

 private:
  struct Reading;
  Table(std::shared_ptr<Reading> reading, TomlNode* node);
  [[nodiscard]] TomlNode* find(Key key) const;
  [[nodiscard]] TomlNode& require(Key key) const;

  std::shared_ptr<Reading> reading_;
  TomlNode* node_;
};

}  // namespace berm
