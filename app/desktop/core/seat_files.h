#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "io/folders.h"
#include "io/table.h"

// The small TOML files that the program writes for a seat, and that users may edit.

namespace berm {

using SeatFileReader = std::function<void(const Table&)>;

/// Does nothing if there is no such file. Throws InputError if it is damaged, or if its format is
/// later than `latest_format`.
void read_seat_file(const std::filesystem::path& path, int latest_format,
                    const SeatFileReader& read);

/// Replaces the file at one stroke. One that `read` refuses is kept, under a name that ends in
/// ".damaged". One of a later format is left as it is, and InputError is thrown.
void write_seat_file(const std::filesystem::path& path, const std::string& text, int latest_format,
                     const SeatFileReader& read);

/// In quotes, with whatever needs it escaped.
std::string toml_string(const std::string& text);

/// With anything that a file's name should not hold made a hyphen.
std::string as_file_name(std::string text);

/// `path`, or if that is taken the same with a number before its extension.
std::filesystem::path unused_path(const std::filesystem::path& path);

template <class Enum, std::size_t Count>
Enum choice_of(const Table& table, Table::Key key, const std::array<std::string_view, Count>& names,
               std::optional<Enum> fallback = {}) {
  if (fallback && !table.has(key)) return *fallback;
  return static_cast<Enum>(table.choice(key, {names.begin(), names.end()}));
}

}  // namespace berm
