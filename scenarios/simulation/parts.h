#pragma once

#include <optional>

#include "scenarios/script/script_runner.h"
#include "scenarios/simulation/simulation.h"
#include "scenarios/spec/monitor.h"
#include "scenarios/survey/take_off.h"
#include "sim/world/world.h"
#include "vehicles/fleet/fleet.h"
#include "vehicles/fleet/soiling.h"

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

  /// One of the crew at work.
  struct CrewMember {
    std::size_t machine;
    ScriptRunner script;
    Controls held;  ///< As they left them, whoever has had the seat since.
  };

  /// Logs its events, injects its faults, and keeps its controls for the coming step.
  void obey(const Commands& commands, std::optional<std::size_t> machine);
  [[nodiscard]] bool scripts_are_done() const;
  [[nodiscard]] Controls controls_of(std::string_view machine) const;

  /// All but the world and the vehicles, which make the state's hash.
  template <class Archive>
  void serialize(Archive& archive) {
    archive(*script, seat, soiling);
    for (CrewMember& member : crew) archive(member.script, member.held);
    if (monitor) monitor->transfer(archive);
  }

  World world;
  Fleet fleet;
  Soiling soiling{fleet, world};
  Channels channels;
  std::optional<LiveTakeOff> design;
  std::optional<LiveTakeOff> borrow;
  std::unique_ptr<Monitor> monitor;    ///< With a [machine].
  std::optional<ScriptRunner> script;  ///< Always, once the channels are known.
  std::vector<CrewMember> crew;
  std::string seat;
  bool scripted = false;
  std::vector<Controls> controls;  ///< Of each machine, within a step.
};

}  // namespace berm
