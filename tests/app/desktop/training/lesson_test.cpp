#include "io/folders.h"
#include "scenarios/recording/recording.h"
#include "scenarios/simulation/summary.h"
#include "tests/app/desktop/training/lesson_rig.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(LessonRig, FromTheBriefingThroughCoachingToTheDebriefAndTheHistory) {
  write_lesson();
  start({"swing"});
  EXPECT_THAT(seen(), AllOf(HasSubstr("Warn, look and swing."), HasSubstr("Swing ten degrees")));
  EXPECT_EQ(now(), 0) << "the clock waits for the trainee";

  choose({"Start"});
  EXPECT_THAT(seen(), HasSubstr("Step 1 of 3\nSound the horn.\nH\nHorn"));
  hold(SDL_SCANCODE_H);
  EXPECT_THAT(seen(), HasSubstr("Look left.\nQ\nHold to look left"));
  hold(SDL_SCANCODE_Q, 0.4);
  hold(SDL_SCANCODE_D, 0.8);
  tick(steps(1));
  EXPECT_EQ(channel("cab.gaze_deg"), 0) << "the head turns back";
  EXPECT_THAT(seen(), AllOf(HasSubstr("Step 3 of 3"), HasSubstr("Score so far\n90"),
                            HasSubstr("Swung the wrong way\nThe mark is to your left.")));

  press({SDLK_ESCAPE});
  press({SDLK_ESCAPE});
  EXPECT_EQ(channel("hydraulics.unlocked"), 1) << "a pause is not the lock lever";

  swing_to_the_mark_and_lock();
  EXPECT_THAT(seen(), AllOf(HasSubstr("Debrief"), HasSubstr("90\nPassed"),
                            HasSubstr("The pass mark is 70")));
  const AttemptRecord attempt = history().at(0);
  EXPECT_EQ(attempt.outcome(), "passed");
  const berm::Run again = open_run(attempt.recording, {});
  EXPECT_EQ(run_to_end(*again.simulation, again.next_commands).state_hash,
            Recording(attempt.recording).about("state_hash"));
  EXPECT_EQ(again.simulation->assessment()->score, 90);

  select("Cut and fill");
  EXPECT_THAT(seen(), HasSubstr("Above the design\n2.40 m³")) << "4 m by 1.2 m by 0.5 m";
  select("Sections");
  EXPECT_THAT(seen(), HasSubstr("Design"));
  choose({"Save as a web page"});
  EXPECT_THAT(read_text(entries_of(home.path("reports")).at(0)),
              AllOf(HasSubstr("Åsa Öberg"), HasSubstr("data:image/jpeg")));

  choose({"Deductions"});
  EXPECT_THAT(seen(), HasSubstr("What to do instead\nThe mark is to your left."));
  choose({"Swung the wrong way"});
  EXPECT_FALSE(desk.player.moment().programme.live);
  EXPECT_LT(seconds(now()), attempt.assessment->deductions.at(0).time_s);

  press({SDLK_ESCAPE});
  choose({"Course"});
  select("Swing to the mark");
  EXPECT_THAT(seen(), HasSubstr("Best score\n90, passed"));
  press({SDLK_ESCAPE});
  choose({"History"});
  EXPECT_THAT(seen(), HasSubstr("Score, attempt by attempt"));
  choose({"Swing to the mark", "Reassign"});
  type("Ömer");
  press({SDLK_RETURN});
  EXPECT_THAT(history(), testing::IsEmpty());
  EXPECT_EQ(Records().history("Ömer").size(), 1);
}

TEST_F(LessonRig, TheExpertShowsItAndAnAssessmentHasNoAids) {
  write_lesson("aids = false");
  start({"swing"});
  choose({"Show me"});
  tick(steps(0.6));
  EXPECT_GT(channel("swing.angle_deg"), 0.1);
  EXPECT_THAT(seen(), HasSubstr("Your turn"));
  EXPECT_THAT(history(), testing::IsEmpty());

  choose({"Start"});
  tick();
  hold(SDL_SCANCODE_D, 1.2);
  ASSERT_EQ(channel("exercise.score"), 90);
  EXPECT_THAT(seen(), AllOf(HasSubstr("Time left"), Not(HasSubstr("Step")), Not(HasSubstr("Score")),
                            Not(HasSubstr("wrong way")), Not(HasSubstr("grade"))));
  press({SDLK_ESCAPE});
  choose({"End the attempt"});
  EXPECT_THAT(seen(), AllOf(HasSubstr("Not passed"), HasSubstr("The goal was not reached")));
}

TEST_F(LessonRig, EachAttemptHasItsOwnSeedAndOneTakenOverDoesNotCount) {
  write_lesson();
  for (int attempt = 0; attempt < 2; ++attempt) {
    open({"swing"});
    tick(2);
    swing_to_the_mark_and_lock();
  }
  const std::vector<AttemptRecord> both = history();
  ASSERT_EQ(both.size(), 2);
  EXPECT_TRUE(both[0].assessment->passed());
  EXPECT_NE(both[0].assessment->seed, both[1].assessment->seed);

  open({.name = both[0].recording, .live = false, .from = steps(0.5)});
  desk.player.take_over();
  tick(2);
  swing_to_the_mark_and_lock();
  const Assessment taken = *desk.player.moment().result->record.assessment;
  EXPECT_TRUE(taken.met_standard());
  EXPECT_THAT(taken.caveats, testing::ElementsAre("taken over"));
}

TEST_F(ScreensRig, TraineesAreAddedPutInClassesRenamedAndDeleted) {
  const VirtualDevice stick("Stick");
  start({.name = "sandbox", .opening = Programme::Opening::menu});
  EXPECT_THAT(seen(), AllOf(HasSubstr("Åsa Öberg has passed 0 of"),
                            HasSubstr("Push the left stick forward")));
  const auto enter = [&](const std::string& text) {
    type(text);
    press({SDLK_RETURN});
  };
  choose({"Instructor", "Trainees and classes", "Add a trainee"});
  enter("=Łukasz <b>");
  choose({"Łukasz", "Class"});
  enter("Spring");
  choose({"Name"});
  enter(" Nowak");
  EXPECT_EQ(Records().members("Spring").at(0).name, "=Łukasz <b> Nowak");
  choose({"Save the class's report"});
  EXPECT_EQ(entries_of(home.path("reports")).size(), 2);

  choose({"Delete", "No, keep it"});
  EXPECT_EQ(Records().trainees().size(), 1);
  choose({"Delete", "Delete the trainee"});
  EXPECT_THAT(Records().trainees(), testing::IsEmpty());
  choose({"Add a trainee"});
  enter("   ");
  EXPECT_THAT(seen(), HasSubstr("empty"));
}

}  // namespace
}  // namespace berm
