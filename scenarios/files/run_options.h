#pragma once

#include <string>
#include <vector>

namespace berm {

struct RunOptions {
  std::vector<std::string> overrides;  ///< Each a dotted scenario key: "site.grain_m=0.05".
  int threads = 1;                     ///< Has no effect on results.
};

}  // namespace berm
