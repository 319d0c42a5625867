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

  /// A take-off that is brought up to date with the ground when it is read.
  struct LiveTakeOff {
    LiveTakeOff(const Design& design, const Ground& measured)
        : ground(&measured), take_off(design, measured.site(), measured.surface()) {}

    const Quantities& now();

    const Ground* ground;
    TakeOff take_off;
    std::optional<std::uint64_t> revision;
  };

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
  std::optional<LiveTakeOff> design;
  std::optional<LiveTakeOff> borrow;
  std::optional<Gauges> gauges;  ///< Both with an exercise.
  std::optional<Scorer> scorer;
  std::optional<ScriptRunner> script;  ///< Always, once the channels are known.
  bool scripted = false;
};

}  // namespace berm
