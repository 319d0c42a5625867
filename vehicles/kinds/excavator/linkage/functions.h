#pragma once

#include <array>
#include <vector>

#include "vehicles/controls/controls.h"

namespace berm {

struct ExcavatorLevers {
  /// Not a class enum, since each is a LeverIndex. The first three are the arm's cylinders.
  enum Function : std::uint8_t { boom, stick, bucket, swing, left_track, right_track };
};

/// What an excavator's lever works. Positive raises the boom, pulls the stick in, curls the bucket,
/// swings left and drives a track forward.
using Function = ExcavatorLevers::Function;

inline constexpr std::array functions{Function::boom,  Function::stick,      Function::bucket,
                                      Function::swing, Function::left_track, Function::right_track};
inline constexpr std::array arm_functions{Function::boom, Function::stick, Function::bucket};
inline constexpr std::array track_functions{Function::left_track, Function::right_track};

constexpr int index_of(Function function) { return function; }

constexpr bool is_track(Function function) {
  return function == Function::left_track || function == Function::right_track;
}

/// As in files and channels.
constexpr std::string_view name_of(Function function) {
  constexpr std::array names{"boom", "stick", "bucket", "swing", "left_track", "right_track"};
  return names[function];
}

inline std::vector<LeverSpec> excavator_levers() {
  std::vector<LeverSpec> levers(functions.size());
  for (const Function function : functions) levers[function].name = name_of(function);
  levers[Function::swing].role = LeverRole::slew;
  for (const Function track : track_functions) levers[track].role = LeverRole::travel;
  return levers;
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

 private:
  static auto member(Function function) {
    using Self = PerFunction;
    static constexpr std::array members{&Self::boom,  &Self::stick,      &Self::bucket,
                                        &Self::swing, &Self::left_track, &Self::right_track};
    return members[function];
  }
};

inline Levers levers_at(const PerFunction<double>& positions) {
  Levers levers{};
  for (const Function function : functions) levers[function] = positions[function];
  return levers;
}

}  // namespace berm
