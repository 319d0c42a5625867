#include "tests/hostile/mutations.h"

#include <algorithm>
#include <array>

namespace berm {

void Mutator::change_number(std::string& text) {
  constexpr std::array wild{"0",          "-1",   "1",   "0.001", "0.011", "1e-30", "89.9",
                            "90",         "1999", "1e5", "-1e9",  "1e308", "nan",   "inf",
                            "4294967296", "\"\"", "[]",  "{}",    "true",  ""};
  const std::size_t digit = text.find_first_of("0123456789", below(text.size()));
  if (digit == std::string::npos) return;
  const std::size_t first = text.find_last_not_of("0123456789.-", digit) + 1;
  const std::size_t length = text.find_first_not_of("0123456789.", digit) - first;
  constexpr std::array factors{-1.0, 0.1, 0.5, 2.0, 10.0};
  const double scaled = std::atof(&text[first]) * factors.at(below(factors.size()));
  text.replace(first, length, below(2) == 0 ? wild.at(below(wild.size())) : std::to_string(scaled));
}

void Mutator::change_line(std::string& text) {
  const auto line_start = [&] { return text.rfind('\n', below(text.size())) + 1; };
  const std::size_t first = line_start();
  const std::string line = text.substr(first, text.find('\n', first) - first);
  if (below(2) == 0) {
    text.erase(first, line.size());
  } else {
    text.insert(line_start(), line + '\n');
  }
}

void Mutator::change_bytes(std::string& bytes) {
  constexpr std::array<unsigned char, 8> edges{0, 1, 0x18, 0x7F, 0x80, 0x9F, 0xF6, 0xFF};
  const std::size_t at = below(bytes.size());
  const std::size_t run = 1 + below(16);
  switch (below(12)) {
    case 0:
      bytes.resize(at);
      break;
    case 1:
      bytes.erase(at, run);
      break;
    case 2:
      bytes.insert(at, bytes.substr(below(bytes.size()), run));
      break;
    case 3:
      bytes.insert(at, run * 4000, bytes[at]);
      break;
    case 4:
    case 5:
    case 6:
      bytes[at] = static_cast<char>(edges.at(below(edges.size())));
      break;
    default:
      bytes[at] = static_cast<char>(bytes[at] ^ (1 << below(8)));
  }
}

std::string Mutator::text(std::string text) {
  for (std::size_t left = 1 + below(3); left > 0 && !text.empty(); --left) {
    const std::size_t kind = below(8);
    kind == 0 ? change_bytes(text) : kind < 3 ? change_line(text) : change_number(text);
  }
  return text;
}

std::string Mutator::bytes(std::string bytes) {
  for (std::size_t left = 1 + below(3); left > 0 && !bytes.empty(); --left) change_bytes(bytes);
  return bytes;
}

}  // namespace berm
