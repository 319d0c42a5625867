#pragma once

#include <optional>

#include "scenarios/script/script_runner.h"
#include "scenarios/simulation/simulation.h"
#include "sim/world.h"
#include "vehicles/fleet.h"

namespace berm {

/// Kept out of simulation.h, so that its users need not compile the solver's headers.
struct Simulation::Parts {
  explicit Parts(const Scenario& scenario);

  /// Brings cut and fill up to date with the ground.
  const Quantities& quantities();

  World world;
  Fleet fleet;
  std::optional<TakeOff> take_off;
  std::optional<std::uint64_t> taken_off_revision;
  Channels channels;
  ScriptRunner script;
};

}  // namespace berm
