#include "app/desktop/seat_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "scenarios/files/output_files.h"
#include "sim/core/input_error.h"

namespace berm {

void read_seat_file(const std::filesystem::path& path, const SeatFileReader& read) {
  std::error_code unreachable;
  if (!std::filesystem::exists(path, unreachable)) return;
  const Table file = Table::parse({path.string(), read_text(path)});
  file.require_format(1);
  read(file);
  file.reject_unknown_keys();
}

void write_seat_file(const std::filesystem::path& path, const std::string& text,
                     const SeatFileReader& read) {
  make_folder(path.parent_path());
  try {
    read_seat_file(path, read);
  } catch (const InputError&) {
    std::filesystem::rename(path, unused_path(path.string() + ".damaged"));
  }
  write_text(path, "format = 1\n" + text);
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
