#include "scenarios/spec/clumsiness.h"

#include <algorithm>

#include "sim/core/random.h"

namespace berm {

Levers UnsteadyHands::move(const Levers& meant, Step now) {
  constexpr Step wobble_steps = steps_per_second / 4;
  meant_.push_back(meant);
  if (std::ssize(meant_) <= clumsiness_.delay) return {};
  if (std::ssize(meant_) > clumsiness_.delay + 1) meant_.pop_front();
  Levers levers = meant_.front();
  for (LeverIndex lever = 0; lever < max_levers; ++lever) {
    if (levers[lever] == 0) continue;
    const std::uint64_t key = random_bits(seed_, lever);
    const double wobble = std::lerp(random_signed(key, now / wobble_steps),
                                    random_signed(key, now / wobble_steps + 1),
                                    static_cast<double>(now % wobble_steps) / wobble_steps);
    levers[lever] = std::clamp(levers[lever] + clumsiness_.noise * wobble, -1.0, 1.0);
  }
  return levers;
}

}  // namespace berm
