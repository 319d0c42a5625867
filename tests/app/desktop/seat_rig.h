#pragma once

#include <gtest/gtest.h>

#include "app/desktop/cab/cab_reader.h"
#include "app/desktop/controls/seat.h"
#include "sim/core/units.h"
#include "tests/app/desktop/virtual_device.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm {

/// A seat that reads SDL's devices as the window's does.
class SeatRig : public testing::Test {
 protected:
  SeatRig() { seat.set_layout(default_lever_layout()); }

  const Controls& read(double for_s = step_s) {
    for (Step step = 0; step < steps(for_s); ++step) seat.update(devices.read(), step_s);
    return seat.controls();
  }

  /// Pushes a stick forward and lets it go.
  void nudge(VirtualDevice& stick) {
    read();
    stick.move(VirtualDevice::y, -1);
    read();
    stick.move(VirtualDevice::y, 0);
    read();
  }

  void tap(VirtualDevice& device, int button) {
    device.press(button, true);
    read();
    device.press(button, false);
    read();
  }

  Devices devices;
  Seat seat;
};

}  // namespace berm
