#pragma once

#include <optional>
#include <string>
#include <vector>

namespace berm {

struct RunOptions {
  std::vector<std::string> overrides;  ///< Each a dotted scenario key: "site.grain_m=0.05".
  int threads = 1;                     ///< Has no effect on results.
  std::optional<int> seed{};           ///< An attempt's own, in place of the scenario's.
};

}  // namespace berm
