#pragma once

#include <gtest/gtest.h>

#include "app/desktop/core/readings.h"
#include "app/desktop/window/input_reader.h"
#include "tests/app/desktop/own_home.h"
#include "tests/app/desktop/virtual_device.h"
#include "training/records/records.h"

namespace berm {

/// What the window's threads do, in turn and with no clock.
class DeskRig : public testing::Test {
 protected:
  void open(const Programme& programme) {
    desk.player.set_trainee("Åsa Öberg");
    desk.player.open_now(programme);
    desk.player.release(desk.player.moment().run, true);
  }

  void tick(Step count = 1) {
    for (Step step = 0; step < count; ++step) {
      reader.poll(step_s);
      desk.player.tick();
    }
  }

  double channel(std::string_view name) {
    const Moment moment = desk.player.moment();
    return Readings(*moment.scene, *moment.frame).find(name).value();
  }

  static std::vector<AttemptRecord> history() { return Records().history("Åsa Öberg"); }

  Step now() { return desk.player.moment().frame->step; }

  static void send_key(SDL_Keycode key, bool down, SDL_Scancode place = SDL_SCANCODE_UNKNOWN) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.sym = key;
    event.key.keysym.scancode = place;
    SDL_PushEvent(&event);
  }

  OwnHome home;
  Desk desk;
  InputReader reader{desk};
};

}  // namespace berm
