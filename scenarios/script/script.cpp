#include "scenarios/script/script.h"

#include <algorithm>

namespace berm {

Levers LeverTrace::at(double time_s) const {
  const auto after = std::ranges::upper_bound(rows, time_s, {}, &Row::time_s);
  if (after == rows.begin()) return {};
  const Row& before = *std::prev(after);
  if (after == rows.end()) return before.levers;
  Levers levers;
  for (const Function function : functions) {
    levers[function] = std::lerp(before.levers[function], after->levers[function],
                                 (time_s - before.time_s) / (after->time_s - before.time_s));
  }
  return levers;
}

}  // namespace berm
