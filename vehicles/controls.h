#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace berm {

/// What a lever works. The first three are the arm's cylinders.
enum class Function : std::uint8_t { boom, stick, bucket, swing, left_track, right_track };

inline constexpr std::array functions{Function::boom,  Function::stick,      Function::bucket,
                                      Function::swing, Function::left_track, Function::right_track};
inline constexpr std::array arm_functions{Function::boom, Function::stick, Function::bucket};
inline constexpr std::array track_functions{Function::left_track, Function::right_track};

constexpr int index_of(Function function) { return static_cast<int>(function); }

constexpr bool is_track(Function function) {
  return function == Function::left_track || function == Function::right_track;
}

/// As in files and channels.
constexpr std::string_view name_of(Function function) {
  constexpr std::array names{"boom", "stick", "bucket", "swing", "left_track", "right_track"};
  return names[index_of(function)];
}

/// One value for each function.
template <class Value>
struct PerFunction {
  Value boom{};
  Value stick{};
  Value bucket{};
  Value swing{};
  Value left_track{};
  Value right_track{};

  Value& operator[](Function function) { return this->*member(function); }
  const Value& operator[](Function function) const { return this->*member(function); }
  friend bool operator==(const PerFunction&, const PerFunction&) = default;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(boom, stick, bucket, swing, left_track, right_track);
  }

 private:
  static auto member(Function function) {
    using Self = PerFunction;
    static constexpr std::array members{&Self::boom,  &Self::stick,      &Self::bucket,
                                        &Self::swing, &Self::left_track, &Self::right_track};
    return members[index_of(function)];
  }
};

/// From -1 to 1. Positive raises the boom, pulls the stick in, curls the bucket, swings left and
/// drives a track forward.
using Levers = PerFunction<double>;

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
  none,        ///< Repairs the function.
  drift,       ///< Oil leaks past the piston, so the load creeps down.
  burst_hose,  ///< The function neither drives nor holds.
  stuck_valve  ///< The spool stays where it is.
};

constexpr std::string_view name_of(FaultKind kind) {
  constexpr std::array names{"none", "drift", "burst-hose", "stuck-valve"};
  return names[static_cast<std::size_t>(kind)];
}

/// Takes the place of any earlier fault of the same function.
struct Fault {
  FaultKind kind = FaultKind::none;
  Function function = Function::boom;
  double severity = 1;  ///< Scales a leak or a burst.

  friend bool operator==(const Fault&, const Fault&) = default;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(kind, function, severity);
  }
};

}  // namespace berm
