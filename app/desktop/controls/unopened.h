#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "app/desktop/controls/devices.h"

// SDL does not list a device that it may not open, so those are found in what Linux tells everyone.

namespace berm {

struct UnopenedDevice {
  std::string name;
  UsbId usb;
};

/// The sticks, pedals and gamepads that are plugged in and are not among `opened`.
std::vector<UnopenedDevice> unopened_devices(
    std::span<const Device> opened, const std::filesystem::path& inputs = "/sys/class/input");

/// Lets whoever sits at the computer use the device, and has it listed as a joystick.
std::string udev_rule_for(const UsbId& usb);

}  // namespace berm
