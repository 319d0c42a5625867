#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace berm {

/// A lever's place in its machine's list of them.
using LeverIndex = std::size_t;

inline constexpr std::size_t max_levers = 12;

/// Each from -1 to 1, by LeverIndex. Those that a machine lacks do nothing.
using Levers = std::array<double, max_levers>;

enum class LeverRole : std::uint8_t { implement, slew, travel };

struct LeverSpec {
  std::string name;  ///< As in files and channels.
  LeverRole role = LeverRole::implement;
};

/// Everything that an operator can set. The defaults are those of a machine ready to work.
struct Controls {
  Levers levers{};
  bool key_on = true;    ///< Turning it on cranks the engine.
  bool unlocked = true;  ///< The lock lever; locked, no lever does anything.
  double throttle = 1;   ///< The dial: 0 is idle and 1 working speed.
  bool auto_idle = false;
  bool fast_travel = false;
  bool horn = false;
  bool hooked = false;  ///< Asks the slinger to hook on the nearest load, or to free it.
  bool belt = true;
  double gaze_deg = 0;  ///< Where the operator is looking, to the left of straight ahead.

  friend bool operator==(const Controls&, const Controls&) = default;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(levers, key_on, unlocked, throttle, auto_idle, fast_travel, horn, hooked, belt,
            gaze_deg);
  }
};

enum class FaultKind : std::uint8_t {
  none,        ///< Repairs the circuit.
  drift,       ///< Oil leaks past the piston, so the load creeps down.
  burst_hose,  ///< The circuit neither drives nor holds.
  stuck_valve  ///< The spool stays where it is.
};

constexpr std::string_view name_of(FaultKind kind) {
  constexpr std::array names{"none", "drift", "burst-hose", "stuck-valve"};
  return names[static_cast<std::size_t>(kind)];
}

/// Takes the place of any earlier fault in the same lever's circuit.
struct Fault {
  FaultKind kind = FaultKind::none;
  LeverIndex lever = 0;
  double severity = 1;  ///< Scales a leak or a burst.

  friend bool operator==(const Fault&, const Fault&) = default;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(kind, lever, severity);
  }
};

}  // namespace berm
