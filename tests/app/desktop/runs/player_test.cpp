#include <gmock/gmock.h>

#include "app/desktop/runs/pacer.h"
#include "tests/app/desktop/desk_rig.h"

namespace berm {
namespace {

using namespace std::chrono_literals;

class Watching : public DeskRig {
 protected:
  void SetUp() override {
    const std::string script =
        "[machine]\nmodel = 'excavator-22t'\n[[script]]\ndo = 'levers'\nswing = 0.5\nfor_s = 4\n";
    open({.name = home.write("swing.toml", script), .live = false});
  }
};

TEST_F(Watching, PlaysPausesAndStepsAtEverySpeed) {
  tick(10);
  EXPECT_EQ(now(), 10);
  desk.player.set_speed(0.25);
  tick(20);
  EXPECT_EQ(now(), 15);
  desk.player.skip(-1, true);
  tick(5);
  EXPECT_EQ(now(), 14);
  desk.player.set_speed(8);
  desk.player.toggle_playing();
  tick(100);
  EXPECT_EQ(now(), steps(4));
  EXPECT_FALSE(desk.player.moment().playing);
  desk.player.toggle_playing();
  tick();
  EXPECT_EQ(now(), 8) << "from the start again";
}

TEST_F(Watching, TakingOverCarriesOnLiveFromThatMoment) {
  tick(steps(3));
  desk.player.seek(steps(2) - 1);
  tick();
  const double swung_deg = channel("swing.angle_deg");
  ASSERT_GT(swung_deg, 5);
  desk.player.take_over();
  tick();
  EXPECT_EQ(now(), steps(2) + 1);
  EXPECT_NEAR(channel("swing.angle_deg"), swung_deg, 1);
  tick();
  send_key(SDLK_d, true, SDL_SCANCODE_D);
  tick(steps(3));
  EXPECT_LT(channel("swing.angle_deg"), swung_deg);
  desk.player.close();
  EXPECT_EQ(history().size(), 1);
}

TEST_F(Watching, WhatCannotBeOpenedIsReportedAndTheRunGoesOn) {
  desk.player.open({"sandbax"});
  tick(3);
  EXPECT_EQ(now(), 3);
  EXPECT_THAT(desk.player.take_messages(), testing::ElementsAre(testing::HasSubstr("'sandbox'")));
}

/// The steps that begin in two seconds of a made-up clock, and the most that begin at one instant.
std::pair<int, int> pace_with_a_delay(Pacer::Clock::duration delay) {
  const Pacer::Clock::time_point start;
  Pacer pacer(start);
  int count = 0;
  int together = 1;
  int most_together = 1;
  for (auto now = start; now < start + 1999ms; ++count) {
    if (count == 30) now += delay;
    const auto due = pacer.next(now);
    together = due <= now ? together + 1 : 1;
    most_together = std::max(most_together, together);
    now = std::max(now, due);
  }
  return {count, most_together};
}

TEST(Pacing, AShortDelayIsMadeUpAndALongOneMakesNoBurst) {
  EXPECT_EQ(pace_with_a_delay(0ms), std::pair(120, 1));
  EXPECT_EQ(pace_with_a_delay(60ms).first, 120);
  EXPECT_EQ(pace_with_a_delay(1s), std::pair(61, 2));
}

}  // namespace
}  // namespace berm
