#include "io/nesting.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "sim/core/input_error.h"

namespace berm {
namespace {

constexpr std::size_t max_toml_mb = 4;
constexpr int max_toml_values = 200'000;
constexpr int max_cbor_values = 2'000'000;

std::string too_deep() {
  return fmt::format("it is nested past the limit of {} levels", max_nesting);
}

}  // namespace

std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string triple(3, quote);
  const bool is_long = text.substr(start, 3) == triple;
  for (std::size_t i = start + (is_long ? 3 : 1); i < text.size(); ++i) {
    if (text[i] == '\\' && quote == '"') {
      ++i;
    } else if (!is_long && (text[i] == quote || text[i] == '\n')) {
      return i;
    } else if (text.substr(i, 3) == triple) {
      // Up to two more quotes belong to the string.
      return std::min(text.find_first_not_of(quote, i), i + 5) - 1;
    }
  }
  return text.size();
}

void require_modest_json(std::string_view json) {
  int depth = 0;
  for (std::size_t i = 0; i < json.size(); ++i) {
    const char letter = json[i];
    if (letter == '"') i = end_of_string(json, i);
    if (letter == ']' || letter == '}') --depth;
    if ((letter == '[' || letter == '{') && ++depth > max_nesting) throw InputError(too_deep());
  }
}

void require_modest_toml(const InputFile& file) {
  const std::string_view text = file.text;
  if (text.size() > max_toml_mb << 20U) {
    throw InputError(
        fmt::format("'{}' is over the limit of {} MB for TOML", file.path, max_toml_mb));
  }
  int brackets = 0;
  int dots = 0;
  int values = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '#') i = std::min(text.find('\n', i), text.size()) - 1;
    if (letter == '"' || letter == '\'') i = end_of_string(text, i);
    if (letter == '[' || letter == '{') ++brackets;
    if (letter == ']' || letter == '}') --brackets;
    if (letter == '.') ++dots;
    if (letter == '=' || letter == ',' || letter == '\n') dots = 0;
    if (letter == '=' || letter == ',' || letter == '[' || dots > 1) ++values;
    if (brackets + dots <= max_nesting && values <= max_toml_values) continue;
    throw InputError(
        fmt::format("{}:{}: {}", file.path, std::ranges::count(text.substr(0, i), '\n') + 1,
                    values > max_toml_values
                        ? fmt::format("the file is past the limit of {} values", max_toml_values)
                        : too_deep()));
  }
}

void require_modest_cbor(std::string_view bytes) {
  // RFC 8949: an item's first byte holds its type, and its length or how many bytes hold that.
  enum : std::uint8_t { binary = 2, text, array, map, one_byte = 24, eight_bytes = 27, open = 31 };
  constexpr std::uint8_t close = 0xFF;
  constexpr std::uint64_t until_closed = ~std::uint64_t{0};
  std::vector<std::uint64_t> items_left{1};
  int values = 0;
  for (std::size_t at = 0; !items_left.empty() && at < bytes.size();) {
    const auto head = static_cast<std::uint8_t>(bytes[at++]);
    const unsigned type = head >> 5U;
    const unsigned code = head & 31U;
    std::uint64_t length = code < one_byte ? code : 0;
    if (code >= one_byte && code <= eight_bytes) {
      for (const char byte : bytes.substr(at, 1U << (code - one_byte))) {
        length = length << 8U | static_cast<std::uint8_t>(byte);
        ++at;
      }
    }
    length = std::min<std::uint64_t>(length, bytes.size());
    items_left.back() = head == close ? 0 : items_left.back() - 1;
    if (type == binary || type == text) {
      if (code == open) throw InputError("it holds a string of no stated length");
      at += length;
    }
    if (type == array || type == map) {
      items_left.push_back(code == open ? until_closed : length * (type == map ? 2 : 1));
    }
    if (std::ssize(items_left) > max_nesting) throw InputError(too_deep());
    if (++values > max_cbor_values) throw InputError("it holds too many values");
    while (!items_left.empty() && items_left.back() == 0) items_left.pop_back();
  }
}

}  // namespace berm
