#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/desktop/controls/devices.h"
#include "app/desktop/controls/inputs.h"

namespace berm {

/// One way of one axis, or a button, and the input that it works.
struct Binding {
  Input input = Input::left_stick_forward;
  bool button = false;
  int number = 0;  ///< Of the axis or the button.
  double rest = 0;
  double end = 1;

  /// From 0 at rest to 1 at the end.
  [[nodiscard]] double travel(const Device& device) const;
  friend bool operator==(const Binding&, const Binding&) = default;
};

/// Whether its button is bound to both a switch and the head. A tap then works the switch, and a
/// hold moves the head.
bool taps_and_holds(std::span<const Binding> bindings, const Binding& binding);

/// A place in the cab for one device.
struct Mount {
  std::string name;
  std::string identity;  ///< Empty until a device has been chosen for it.
  std::vector<Binding> bindings;

  friend bool operator==(const Mount&, const Mount&) = default;
};

/// A seat's controls.
struct Profile {
  Pattern pattern = Pattern::iso;
  double dead_zone = 0.1;  ///< Share of travel.
  double curve = 0.3;      ///< 0 is straight and 1 is cubic: finer about the centre.
  std::array<bool, move_count / 2> inverted{};  ///< For each pair of moves.
  std::vector<Mount> mounts = any_two_sticks();

  /// After the dead zone and the curve.
  [[nodiscard]] double shaped(double travel) const;
  /// The input that a binding works, after inversion.
  [[nodiscard]] Input worked_by(const Binding& binding) const;
  friend bool operator==(const Profile&, const Profile&) = default;

  static std::vector<Mount> any_two_sticks();
};

/// For every gamepad that has no mount.
const std::vector<Binding>& gamepad_bindings();

}  // namespace berm
