#include "sim/core/random.h"
#include "tests/experiments/audit.h"
#include "tests/experiments/bench.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm {
namespace {

/// Held for a second or two. A quarter of the time all are neutral, when no energy may be gained.
Levers random_levers(unsigned seed, std::uint64_t spell) {
  const std::uint64_t luck = random_bits(seed, spell);
  Levers levers{};
  if (random_unit(luck, 0) < 0.25) return levers;
  std::uint64_t draw = 1;
  for (const Function function : functions) {
    const double used = index_of(function) < 3 ? 0.7 : 0.25;
    if (random_unit(luck, draw++) < used) levers[function] = random_signed(luck, draw++);
  }
  // Left to chance, the boom would drift up and the bucket would seldom touch the ground.
  if (levers[Function::boom] > 0 && random_unit(luck, draw) < 0.4)
    levers[Function::boom] = -levers[Function::boom];
  return levers;
}

}  // namespace

Findings flail(double duration_s, unsigned seed, const Settings& settings) {
  constexpr Step spell_steps = 90;
  Simulation run(laboratory("one-pass", settings));
  Audit audit(run);
  while (run.now() < steps(duration_s) && audit.findings().finite) {
    audit.step(random_levers(seed, run.now() / spell_steps));
  }
  return audit.findings();
}

}  // namespace berm
