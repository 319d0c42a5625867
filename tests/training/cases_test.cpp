#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "tests/training/attempts.h"

namespace berm {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

/// Each case is a script for a shipped exercise, and its first line says what is right.
Assessment play_case(const std::string& exercise, const std::string& name) {
  std::ifstream file(BERM_SOURCE "/tests/training/cases/" + name + ".toml");
  std::string first_line;
  std::getline(file, first_line);
  EXPECT_THAT(first_line, HasSubstr(exercise));
  std::ostringstream script;
  script << "script=" << (file.ignore(std::string_view("script = ").size())).rdbuf();
  return play_script(load_exercise(exercise, 1, {script.str()}));
}

auto fails_on(const std::string& rule) {
  return Contains(AllOf(Field(&Deduction::rule, rule), Field(&Deduction::fails, true)));
}

TEST(ScoringCase, NoBeltFails) {
  EXPECT_THAT(play_case("assessment", "no-belt").deductions,
              fails_on("Worked without the seat belt"));
}

TEST(ScoringCase, OverTheCabFails) {
  EXPECT_THAT(play_case("truck-loading", "over-the-cab").deductions,
              fails_on("Bucket over the truck's cab"));
}

TEST(ScoringCase, AGrossOverloadFailsAndIsGivenAtItsPeak) {
  const Assessment result = play_case("truck-loading", "overloaded");
  ASSERT_THAT(result.deductions, fails_on("Grossly overloaded the truck"));
  EXPECT_FALSE(result.goal_reached);
  // Twelve buckets, each of about a seventh of the payload.
  EXPECT_GT(std::stoi(result.deductions.back().detail), 150) << result.to_json();
}

TEST(ScoringCase, ATruckThatIsNeverLoadedDoesNotPass) {
  const Assessment result = play_case("assessment", "truck-not-loaded");
  EXPECT_FALSE(result.goal_reached);
  EXPECT_FALSE(result.met_standard());
  EXPECT_THAT(result.practise.at(0).advice, HasSubstr("in the truck"));
}

TEST(ScoringCase, StartingAndStoppingAtFullThrottleDoesNotPass) {
  const Assessment result = play_case("start-up", "full-throttle");
  EXPECT_FALSE(result.met_standard());
  EXPECT_GT(points_lost(result, "Started with the throttle open"), 0);
  EXPECT_GT(points_lost(result, "Stopped a hot engine"), 0);
}

TEST(ScoringCase, DroppingLoadsAndHammeringLoseMarks) {
  EXPECT_GE(points_lost(play_case("truck-loading", "dropped-from-a-height"),
                        "Dropped a load into the truck from a height"),
            16);
  EXPECT_GE(points_lost(play_case("level-pull", "hammering"), "Struck the ground with the bucket"),
            16);
}

TEST(ScoringCase, StoppingForAWorkerLosesNothing) {
  for (const char* name : {"grounds-bucket-for-a-worker", "worker-walks-into-bucket"}) {
    EXPECT_THAT(play_case("level-pull", name).deductions, IsEmpty()) << name;
  }
}

}  // namespace
}  // namespace berm
