#include <gmock/gmock.h>

#include "app/desktop/screens/cab_display.h"
#include "scenarios/recording/recording.h"
#include "scenarios/simulation/summary.h"
#include "sim/core/latest_event.h"
#include "tests/app/desktop/screens_rig.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using testing::HasSubstr;

/// Two machines that stand 30 m apart, each beside a truck. Only the second has its engine off.
class ChangingSeats : public ScreensRig {
 protected:
  static constexpr std::size_t second = 2;

  void begin(const std::string& more = "") {
    start({.name = home.write("pair.toml", R"(
        site.size_m = [60, 60]
        machine.at_m = [0, 15]
        truck.at_m = [0, 22]
        crew = [{ name = "second", model = "excavator-5t", at_m = [0, -15], parked = true },
                { name = "lorry", model = "truck", at_m = [0, -22] }]
        )" + more),
           .opening = Programme::Opening::at_once});
  }

  std::optional<std::size_t> seat() { return desk.player.moment().frame->seat; }
  double ears_y_m() { return desk.ears.copy().pose.translation().y(); }

  void start_up() {
    for (const SDL_Scancode key : {SDL_SCANCODE_F2, SDL_SCANCODE_SPACE}) hold(key);
    tick(steps(3));
  }
};

TEST_F(ChangingSeats, TheViewTheDisplayTheSwitchesAndTheLeversAreTheNextMachines) {
  begin();
  EXPECT_NEAR(ears_y_m(), 15, 2);
  press({SDLK_F5});
  EXPECT_EQ(seat(), second) << "a truck has no seat";
  EXPECT_THAT(seen(), testing::AllOf(HasSubstr("Engine off"), HasSubstr("Lorry")));
  EXPECT_NEAR(ears_y_m(), -15, 2);
  const Cues cues = desk.player.moment().cues;
  EXPECT_EQ(cues.engine_rpm, 0);
  ASSERT_EQ(cues.neighbours.size(), 1);
  EXPECT_EQ(cues.neighbours[0].engine_rpm, channel("engine.speed_rpm"));
  EXPECT_NEAR(cues.neighbours[0].engine_m.y(), 15, 2);

  start_up();
  hold(SDL_SCANCODE_A, 1);
  EXPECT_GT(channel("second.swing.angle_deg"), 1);
  EXPECT_NEAR(channel("swing.angle_deg"), 0, 0.1);

  press({SDLK_ESCAPE});
  choose({"Change seats"});
  EXPECT_THAT(seen(), testing::AllOf(HasSubstr("Locked"), HasSubstr("Truck")));
  EXPECT_EQ(seat(), 0);
}

TEST_F(ChangingSeats, ALeverThatIsHeldOverMovesNothingUntilItHasBeenCentred) {
  start({"crew-site"});
  send_key(SDLK_UNKNOWN, true, SDL_SCANCODE_A);
  tick(steps(0.4));
  ASSERT_EQ(channel("lever.swing"), 1);
  press({SDLK_F5});
  tick(steps(0.4));
  EXPECT_EQ(channel("lever.swing"), 0);
  EXPECT_EQ(channel("second.lever.swing"), 0);
  EXPECT_THAT(seen(), HasSubstr("Let go of every control"));
  send_key(SDLK_UNKNOWN, false, SDL_SCANCODE_A);
  tick(steps(0.2));
  send_key(SDLK_UNKNOWN, true, SDL_SCANCODE_A);
  tick(steps(0.4));
  EXPECT_EQ(channel("second.lever.swing"), 1);
}

TEST_F(ChangingSeats, TheReplayFollowsTheTraineeAndCanBeTakenOverThere) {
  begin();
  hold(SDL_SCANCODE_A, 0.3);
  press({SDLK_F5});
  start_up();
  hold(SDL_SCANCODE_A, 0.5);
  const Step late = now() - steps(0.4);
  desk.player.close();
  const std::string path = history().at(0).recording;
  const auto again = open_run(path, {});
  EXPECT_EQ(run_to_end(*again.simulation, again.next_commands).state_hash,
            Recording(path).about("state_hash"));

  desk.player.open({.name = path, .live = false, .camera = "cab"});
  draw();
  draw();
  EXPECT_NEAR(ears_y_m(), 15, 2);
  desk.player.seek(late);
  EXPECT_THAT(seen(), HasSubstr("Lorry"));
  EXPECT_NEAR(ears_y_m(), -15, 2);
  desk.player.take_over();
  draw();
  EXPECT_TRUE(desk.player.moment().in_hand());
  EXPECT_EQ(seat(), second);
}

TEST_F(ChangingSeats, TheInstructorsChartsAndFaultsFollow) {
  begin();
  press({SDLK_F5});
  press({SDLK_F9});
  EXPECT_THAT(seen(), HasSubstr("second.pump.pressure_mpa"));
  choose({"Fault", "Inject it"});
  const Event* fault = latest_event(*desk.player.moment().frame->events, "fault");
  ASSERT_NE(fault, nullptr);
  EXPECT_EQ(fault->machine, "second");
}

TEST_F(ChangingSeats, NotInAnExercise) {
  begin("exercise.goal = { channel = 'horn', min = 1 }");
  press({SDLK_F5});
  EXPECT_THAT(seen(), HasSubstr("in a free dig"));
  EXPECT_EQ(seat(), 0);
  press({SDLK_ESCAPE});
  EXPECT_FALSE(rows_down_to(screens->menu(), "Change seats"));
}

}  // namespace
}  // namespace berm
