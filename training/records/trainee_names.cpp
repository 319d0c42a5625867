#include "training/records/trainee_names.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <optional>
#include <regex>
#include <sstream>

#include "sim/core/input_error.h"

namespace berm {
namespace {

/// None if the text is not UTF-8.
std::optional<std::string> normalised(const std::string& text, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
  if (size < 0) return std::nullopt;
  std::istringstream words(std::string(bytes, bytes + size));
  std::string spaced;
  for (std::string word; words >> word;) spaced += (spaced.empty() ? "" : " ") + word;
  return spaced;
}

std::string folded(const std::string& name, int more_options = 0) {
  return normalised(name, UTF8PROC_CASEFOLD | UTF8PROC_COMPAT | UTF8PROC_IGNORE | more_options)
      .value_or(name);
}

}  // namespace

std::string tidy_name(const std::string& typed) {
  constexpr std::size_t max_file_name_bytes = 255;
  const std::optional<std::string> name = normalised(typed, 0);
  if (!name) throw InputError("a name must be UTF-8 text");
  if (folded(*name).empty()) throw InputError("a name cannot be empty");
  if (std::ranges::any_of(*name, [](unsigned char byte) { return std::iscntrl(byte) != 0; })) {
    throw InputError("a name cannot hold control characters");
  }
  const auto starts_letter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  if (std::ranges::count_if(*name, starts_letter) > max_name_letters ||
      name_to_file(*name).size() > max_file_name_bytes) {
    throw InputError(fmt::format("a name may have {} letters at most", max_name_letters));
  }
  return *name;
}

bool same_name(const std::string& a, const std::string& b) { return folded(a) == folded(b); }

bool name_before(const std::string& a, const std::string& b) {
  return std::pair(folded(a, UTF8PROC_STRIPMARK), folded(a)) <
         std::pair(folded(b, UTF8PROC_STRIPMARK), folded(b));
}

std::string name_to_file(const std::string& name) {
  // A Windows server keeps these names for devices.
  static const std::regex device("(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\..*)?", std::regex::icase);
  std::string file;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const auto byte = static_cast<unsigned char>(name[i]);
    // A dot at the start would hide the file or climb out of its folder; one at the end gets lost.
    const bool inner_dot = byte == '.' && i > 0 && i + 1 < name.size();
    const bool fit = byte >= 0x80 || std::isalnum(byte) != 0 || inner_dot ||
                     std::string_view(" '_-").find(name[i]) != std::string_view::npos;
    const bool escape = !fit || (i == 0 && std::regex_match(name, device));
    file += escape ? fmt::format("%{:02X}", byte) : name.substr(i, 1);
  }
  return file;
}

std::string name_from_file(const std::string& file_name) {
  std::string name;
  for (std::size_t i = 0; i < file_name.size(); ++i) {
    const char* digits = file_name.data() + i + 1;
    unsigned byte = 0;
    const bool escaped = file_name[i] == '%' && i + 2 < file_name.size() &&
                         std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    name += escaped ? static_cast<char>(byte) : file_name[i];
    if (escaped) i += 2;
  }
  return name;
}

}  // namespace berm
