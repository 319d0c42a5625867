#include <gmock/gmock.h>

#include <thread>

#include "tests/app/desktop/screens_rig.h"

namespace berm {
namespace {

using testing::HasSubstr;

class SeatRecords : public ScreensRig {};

TEST_F(SeatRecords, FollowATraineeWhoWasRenamedElsewhere) {
  home.write("settings.toml", "trainee = 'Åsa Öberg'");
  Records().add("Åsa Öberg");
  Records().rename("Åsa Öberg", "Åsa Lind");
  start();
  for (int waited = 0; waited < 100 && desk.player.trainee() != "Åsa Lind"; ++waited) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    draw();
  }
  press({SDLK_ESCAPE});
  EXPECT_THAT(seen(), HasSubstr("Trainee\nÅsa Lind"));
  EXPECT_EQ(load_settings().trainee, "Åsa Lind");
}

class RecordedLesson : public DeskRig {};

TEST_F(RecordedLesson, FromAPathCanBeTriedAgainThoughItsRecordingNamesNoFolder) {
  open({home.write("mine/lesson.toml", R"(title = "Mine"
    machine = {}
    exercise.goal = {channel = "boom.angle_deg", min = 80})")});
  tick(5);
  desk.player.end_attempt();
  tick();
  const std::string version = history().at(0).assessment.value().version;
  desk.player.open_now({.name = history().at(0).recording, .live = false});
  for (int again = 0; again < 2; ++again) {
    open(Programme(desk.player.moment().result->again));
    tick(5);
    desk.player.end_attempt();
    tick();
  }
  ASSERT_EQ(history().size(), 3);
  for (const AttemptRecord& attempt : history()) {
    EXPECT_EQ(attempt.assessment.value().version, version);
    EXPECT_TRUE(attempt.counts());
  }
}

}  // namespace
}  // namespace berm
