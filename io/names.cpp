#include "io/names.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

#include "sim/core/channels.h"
#include "sim/core/input_error.h"

namespace berm {

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return lower;
}

int typing_distance(std::string_view typed, std::string_view meant) {
  const std::string a = lower_case(typed);
  const std::string b = lower_case(meant);
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<int> last = row;
  std::vector<int> before_last = row;
  for (std::size_t i = 0; i < a.size(); ++i) {
    before_last = std::exchange(last, row);
    row[0] = last[0] + 1;
    for (std::size_t j = 0; j < b.size(); ++j) {
      row[j + 1] = std::min({row[j] + 1, last[j + 1] + 1, last[j] + (a[i] == b[j] ? 0 : 1)});
      const bool swapped = i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j];
      if (swapped) row[j + 1] = std::min(row[j + 1], before_last[j - 1] + 1);
    }
  }
  return row.back();
}

std::string did_you_mean(std::string_view typed, std::span<const std::string> valid) {
  if (valid.empty()) return "";
  // The commonest slip is to leave off the unit, which would otherwise count as many letters.
  const auto distance = [&](const std::string& name) {
    return name.starts_with(lower_case(typed) + '_') ? 1 : typing_distance(typed, name);
  };
  return "; did you mean '" + *std::ranges::min_element(valid, {}, distance) + "'?";
}

std::size_t require_channel(std::span<const std::string> names, std::string_view name,
                            const std::string& where) {
  if (const auto index = find_channel(names, name)) return *index;
  throw InputError(where + ": there is no channel '" + std::string(name) + "'" +
                   did_you_mean(name, names));
}

}  // namespace berm
