#include <gmock/gmock.h>

#include "app/desktop/controls/diagnosis.h"
#include "io/input_files.h"
#include "tests/app/desktop/seat_rig.h"
#include "tests/support/scratch_folder.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(SeatRig, AnUntouchedGamepadIsAtRestInTheMenuAndInPlay) {
  VirtualDevice pad("Pad", SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  pad.read_as_untouched();
  seat.park(true);
  read(1);
  EXPECT_THAT(seat.take_keys(), testing::IsEmpty());
  seat.park(false);
  EXPECT_EQ(read(1), Controls{});
  EXPECT_FALSE(seat.notice());

  pad.report_all_at(0);
  pad.move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
  pad.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
  EXPECT_EQ(read(), Controls{});
  pad.move(SDL_CONTROLLER_AXIS_LEFTX, -1);
  EXPECT_EQ(read().levers, levers_at({.swing = 1}));
}

TEST_F(SeatRig, AnUntouchedStickIsAtRestInTheMenuAndInPlay) {
  VirtualDevice stick("Stick");
  stick.read_as_untouched();
  read();
  Profile profile;
  profile.mounts.at(0).identity = seat.devices().at(0).identity;
  seat.set_profile(profile);
  seat.park(true);
  read(1);
  EXPECT_THAT(seat.take_keys(), testing::IsEmpty());
  seat.park(false);
  EXPECT_EQ(read(1), Controls{});
  EXPECT_THAT(describe_controls(seat, {}), HasSubstr("at rest"));

  stick.report_all_at(0);
  EXPECT_EQ(read(), Controls{});
  stick.move(VirtualDevice::y, -1);
  EXPECT_EQ(read().levers, levers_at({.stick = -1}));
}

TEST_F(SeatRig, AnUntouchedStickIsNotTakenToBePushedForward) {
  VirtualDevice right("Twin");
  VirtualDevice left("Twin");
  right.read_as_untouched();
  left.read_as_untouched();
  EXPECT_EQ(read(1), Controls{});
  EXPECT_EQ(seat.mounting().asked(), Input::left_stick_forward);
  left.report_all_at(0);
  nudge(left);
  EXPECT_EQ(seat.mounting().asked(), Input::right_stick_forward);
  left.move(VirtualDevice::x, 1);
  EXPECT_EQ(read().levers, levers_at({.swing = -1}));
}

TEST_F(SeatRig, AStickThatWasPluggedInWhileHeldOverMovesNothing) {
  VirtualDevice pad("Pad", SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  pad.read_as_untouched();
  read();
  pad.move(SDL_CONTROLLER_AXIS_LEFTX, -0.98);
  EXPECT_EQ(read(0.5), Controls{.unlocked = false});
  pad.move(SDL_CONTROLLER_AXIS_LEFTX, 0);
  EXPECT_TRUE(read().unlocked);
}

TEST_F(SeatRig, WhatPosesAsAJoystickAsksNothingAndHidesNoWarning) {
  for (const char* name : {"Keychron K2 Keyboard", "Wacom Intuos S Pen", "ASRock LED Controller",
                           "ST LIS3LV02DL Accelerometer", "HID 1234:5678"}) {
    SCOPED_TRACE(name);
    seat = Seat();
    seat.set_layout(default_lever_layout());
    VirtualDevice poser(name, SDL_JOYSTICK_TYPE_UNKNOWN);
    poser.read_as_untouched();
    EXPECT_EQ(read(1), Controls{});
    EXPECT_FALSE(seat.notice());
    poser.move(VirtualDevice::y, -0.8);
    EXPECT_EQ(read(1), Controls{});
    EXPECT_FALSE(seat.notice());

    seat.set_switches({.unlocked = false});
    seat.keyboard().set(SDL_SCANCODE_K, true);
    read(0.5);
    EXPECT_EQ(seat.notice().value().title, "Hydraulics locked");
    poser.unplug();
    read();
    EXPECT_FALSE(seat.holds_run());
  }
}

TEST_F(SeatRig, ASpareStickHidesNoWarning) {
  const VirtualDevice stick("Stick");
  seat.set_switches({.key_on = false});
  read();
  ASSERT_EQ(seat.notice().value().title, "Push the left stick forward");
  seat.keyboard().set(SDL_SCANCODE_UP, true);
  read(0.5);
  EXPECT_EQ(seat.notice().value().title, "The engine is off");
}

/// As Linux describes it under /sys/class/input.
void list_input(ScratchFolder& inputs, const std::string& event, const std::string& name,
                const std::string& product, const std::string& keys, const std::string& axes) {
  const std::map<std::string, std::string> files{
      {"name", name},         {"id/bustype", "0003"},     {"id/vendor", "06a3"},
      {"properties", "0"},    {"capabilities/key", keys}, {"capabilities/abs", axes},
      {"id/product", product}};
  const std::string folder = event + "/device/";
  for (const auto& [file, text] : files) inputs.write(folder + file, text + "\n");
}

TEST_F(SeatRig, ADeviceThatCannotBeOpenedIsNamedWithTheRuleThatMendsIt) {
  ScratchFolder inputs;
  list_input(inputs, "event0", "Saitek Pro Flight Rudder Pedals", "0763", "0", "23");
  list_input(inputs, "event1", "Saitek X52", "0255", "ffff00000000 0 0 0 0", "3");
  list_input(inputs, "event2", "Saitek Eclipse", "8020", "fffffffffffffffe", "0");
  list_input(inputs, "event3", "Saitek Sketcher", "9000", "1c01 0 0 0 0 0", "3");
  std::array<Device, 1> opened;
  opened[0].usb = {0x06a3, 0x0255};
  const std::vector<UnopenedDevice> unopened = unopened_devices(opened, inputs.path());
  ASSERT_EQ(unopened.size(), 1);
  const std::string text = describe_controls(seat, unopened);
  EXPECT_THAT(text, HasSubstr("Saitek Pro Flight Rudder Pedals (06a3:0763)"));
  EXPECT_THAT(text, HasSubstr(R"(ATTRS{id/vendor}=="06a3", ATTRS{id/product}=="0763")"));
  EXPECT_THAT(text, HasSubstr(R"(TAG+="uaccess")"));
  EXPECT_THAT(text, Not(HasSubstr("No joystick")));
  EXPECT_THAT(read_text(BERM_SOURCE "/cmake/70-berm-pedals.rules"),
              HasSubstr(udev_rule_for(unopened[0].usb)));
  EXPECT_THAT(unopened_devices({}, inputs.path("none")), testing::IsEmpty());
}

}  // namespace
}  // namespace berm
