#pragma once

#include <memory>
#include <optional>

#include "scenarios/spec/commands.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

class Simulation;

/// The Frames of a run, whether a script makes them or a recording holds them.
class Playback {
 public:
  virtual ~Playback() = default;

  [[nodiscard]] virtual const Scene& scene() const = 0;

  /// The frame at any step, or the last frame if the run ends before it. A script is simulated as
  /// far as that, and from a saved state to go back; a recording seeks at once. A scenario with
  /// neither a script nor a duration idles for a minute.
  virtual Frame frame_at(Step step) = 0;

  /// Not known of a script without a duration until it has been played to its end.
  [[nodiscard]] virtual std::optional<Step> last_step() const = 0;

  /// A simulation in the state of a step, to carry on from with other commands.
  virtual std::unique_ptr<Simulation> resume_at(Step step) = 0;
};

/// A simulation, and what commands it to its end.
struct Run {
  std::unique_ptr<Simulation> simulation;
  CommandSource next_commands;
  /// Its levers are those of a recording that nobody made from a seat.
  bool replays_script = false;
};

}  // namespace berm
