#include "app/desktop/core/seat_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>
#include <regex>

#include "io/output_files.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

/// From its own line: the rest of a later file may mean nothing to this release.
int format_of(const std::filesystem::path& path) {
  std::error_code unreachable;
  if (!std::filesystem::is_regular_file(path, unreachable)) return 1;
  std::ifstream file(path);
  const std::regex format_line(R"(^\W*format["']?\s*=\s*(\d{1,6})\b)");
  std::smatch found;
  for (std::string line; std::getline(file, line);) {
    constexpr std::size_t longest = 80;
    line.resize(std::min({line.size(), line.find('#'), longest}));
    if (std::regex_search(line, found, format_line)) return std::stoi(found[1]);
  }
  return 1;
}

void refuse_later_format(const std::filesystem::path& path, int latest_format) {
  if (format_of(path) <= latest_format) return;
  throw InputError(path.string() + " is from a later release of Berm, so it is left as it is");
}

}  // namespace

void read_seat_file(const std::filesystem::path& path, int latest_format,
                    const SeatFileReader& read) {
  std::error_code unreachable;
  if (!std::filesystem::exists(path, unreachable)) return;
  refuse_later_format(path, latest_format);
  const Table file = Table::parse({path.string(), read_text(path)});
  file.require_format(latest_format);
  read(file);
  file.reject_unknown_keys();
}

void write_seat_file(const std::filesystem::path& path, const std::string& text, int latest_format,
                     const SeatFileReader& read) {
  make_folder(path.parent_path());
  refuse_later_format(path, latest_format);
  try {
    read_seat_file(path, latest_format, read);
  } catch (const InputError&) {
    std::filesystem::rename(path, unused_path(path.string() + ".damaged"));
  }
  write_text(path, text);
}

std::string toml_string(const std::string& text) {
  // JSON's escapes are all TOML's too.
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string as_file_name(std::string text) {
  const auto unfit = [](unsigned char byte) {
    return byte < 0x80 && std::isalnum(byte) == 0 &&
           std::string_view(" '._").find(static_cast<char>(byte)) == std::string_view::npos;
  };
  // A dot at the start would hide the file, or climb out of its folder.
  std::fill_n(text.begin(), std::min(text.find_first_not_of('.'), text.size()), '-');
  std::ranges::replace_if(text, unfit, '-');
  return text;
}

std::filesystem::path unused_path(const std::filesystem::path& path) {
  std::filesystem::path unused = path;
  for (int number = 2; std::filesystem::exists(unused); ++number) {
    unused.replace_filename(
        fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
  }
  return unused;
}

}  // namespace berm
