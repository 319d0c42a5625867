#include "scenarios/recording/command_track.h"

#include "scenarios/recording/stored.h"

namespace berm {

BERM_STORED(Levers, boom, stick, bucket, swing, left_track, right_track)
BERM_STORED(Controls, levers, key_on, unlocked, throttle, auto_idle, fast_travel, horn, hooked,
            belt, gaze_deg)
BERM_STORED(Fault, kind, function, severity)
BERM_STORED(Event, step, kind, detail, at_m)
BERM_STORED(Commands, controls, faults, events)

std::string pack_commands(const std::vector<Commands>& commands) { return to_bytes(commands); }

std::vector<Commands> unpack_commands(std::string_view bytes) {
  auto steps = from_bytes<std::vector<Commands>>(bytes);
  for (const Commands& commands : steps) {
    for (const Fault& fault : commands.faults) {
      if (fault.function > functions.back() || fault.kind > FaultKind::stuck_valve) {
        damaged("a fault is of no known kind");
      }
    }
  }
  return steps;
}

}  // namespace berm
