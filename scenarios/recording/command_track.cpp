#include "scenarios/recording/command_track.h"

#include "scenarios/recording/format_1/commands.h"
#include "scenarios/recording/stored.h"

namespace berm {

BERM_STORED(Controls, levers, key_on, unlocked, throttle, auto_idle, fast_travel, horn, hooked,
            belt, gaze_deg)
BERM_STORED(Fault, kind, lever, severity)
BERM_STORED(Event, step, kind, detail, at_m, machine)
BERM_STORED(Commands, controls, faults, events, seat)

std::string pack_commands(const std::vector<Commands>& commands) { return to_bytes(commands); }

std::vector<Commands> unpack_commands(std::string_view bytes, int format) {
  std::vector<Commands> steps;
  undamaged([&] {
    Json json = parse_bytes(bytes);
    if (format == 1) format_1::convert_commands(json);
    decode(json, steps);
  });
  for (const Commands& commands : steps) {
    for (const Fault& fault : commands.faults) {
      if (fault.lever >= max_levers || fault.kind > FaultKind::stuck_valve) {
        damaged("a fault is of no known kind");
      }
    }
  }
  return steps;
}

}  // namespace berm
