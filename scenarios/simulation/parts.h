#pragma once

#include <optional>

#include "scenarios/gauges/gauges.h"
#include "scenarios/hazards/hazards.h"
#include "scenarios/scoring/scorer.h"
#include "scenarios/script/script_runner.h"
#include "scenarios/simulation/simulation.h"
#include "scenarios/survey/take_off.h"
#include "sim/world.h"
#include "vehicles/fleet.h"

namespace berm {

/// Kept out of simulation.h, so that its users need not compile the solver's headers.
struct Simulation::Parts {
  explicit Parts(const Scenario& scenario);

  /// Brings cut and fill up to date with the ground.
  const Quantities& quantities();

  /// All but the world and the vehicles, which make the state's hash.
  template <class Archive>
  void serialize(Archive& archive) {
    archive(*script);
    if (hazards) archive(*hazards);
    if (scorer) archive(*gauges, *scorer);
  }

  World world;
  Fleet fleet;
  Channels channels;
  std::optional<Hazards> hazards;  ///< With an excavator.
  std::optional<TakeOff> take_off;
  std::optional<std::uint64_t> taken_off_revision;
  std::optional<Gauges> gauges;  ///< Both with an exercise.
  std::optional<Scorer> scorer;
  std::optional<ScriptRunner> script;  ///< Always, once the channels are known.
};

}  // namespace berm
