#include "scenarios/spec/script.h"

#include <algorithm>

namespace berm {

Levers LeverTrace::at(double time_s) const {
  const auto after = std::ranges::upper_bound(rows, time_s, {}, &Row::time_s);
  if (after == rows.begin()) return {};
  const Row& before = *std::prev(after);
  if (after == rows.end()) return before.levers;
  Levers levers{};
  for (LeverIndex lever = 0; lever < max_levers; ++lever) {
    levers[lever] = std::lerp(before.levers[lever], after->levers[lever],
                              (time_s - before.time_s) / (after->time_s - before.time_s));
  }
  return levers;
}

}  // namespace berm
