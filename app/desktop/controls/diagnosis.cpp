#include "app/desktop/controls/diagnosis.h"

#include <fmt/core.h>

namespace berm {
namespace {

std::string bound_to(const Seat& seat, const Device& device, bool button, int number) {
  std::string effects;
  for (const Binding& binding : seat.mounting().bindings_of(device)) {
    if (binding.button != button || binding.number != number) continue;
    if (!effects.empty()) effects += " / ";
    effects += seat.effect_of(seat.profile().worked_by(binding));
  }
  return effects;
}

std::string slider(double reading) {
  constexpr int half_width = 10;
  std::string track(2 * half_width + 1, '-');
  track[half_width + std::lround(reading * half_width)] = '#';
  return fmt::format("[{}] {:+.2f}", track, reading);
}

std::string describe_device(const Seat& seat, const Device& device) {
  std::string text = fmt::format("{} ({})\n", device.name, device.identity);
  if (device.kind == DeviceKind::no_control && seat.mounting().bindings_of(device).empty())
    return text + "  It is listed as a joystick but is none, so it is ignored.\n";
  for (int axis = 0; axis < std::ssize(device.axes); ++axis) {
    text += fmt::format("  axis {:<8} {:<29}  {}\n", axis,
                        device.axes[axis] ? slider(*device.axes[axis]) : "at rest: not yet moved",
                        bound_to(seat, device, false, axis));
  }
  for (int button = 0; button < std::ssize(device.buttons); ++button) {
    const std::string effects = bound_to(seat, device, true, button);
    if (effects.empty() && !device.buttons[button]) continue;
    text += fmt::format("  button {:<6} {:<29}  {}\n", button,
                        device.buttons[button] ? "down" : "up", effects);
  }
  return text;
}

std::string describe_unopened(const UnopenedDevice& device) {
  return fmt::format(
      "{} ({:04x}:{:04x}) is plugged in, but cannot be opened.\n"
      "  As root, add this line to /etc/udev/rules.d/70-berm.rules. Then plug the device in "
      "again.\n"
      "  {}\n",
      device.name, device.usb.vendor, device.usb.product, udev_rule_for(device.usb));
}

}  // namespace

std::string describe_controls(const Seat& seat, std::span<const UnopenedDevice> unopened) {
  if (seat.devices().empty() && unopened.empty()) {
    return "No joystick, pedals or gamepad is plugged in. The keyboard works without them.\n";
  }
  std::string text;
  for (const UnopenedDevice& device : unopened) text += describe_unopened(device);
  for (const Device& device : seat.devices()) text += describe_device(seat, device);
  const Pattern pattern = seat.profile().pattern;
  text += fmt::format("Levers, in the {} pattern\n", pattern_names.at(static_cast<int>(pattern)));
  const Levers levers = seat.layout().levers_of(pattern, seat.inputs());
  for (LeverIndex lever = 0; lever < seat.layout().levers.size(); ++lever) {
    text +=
        fmt::format("  {:<13} {}\n", seat.layout().levers[lever].name, slider(levers.at(lever)));
  }
  if (const auto notice = seat.notice()) text += notice->title + '\n';
  return text;
}

}  // namespace berm
