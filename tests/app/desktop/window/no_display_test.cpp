#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace berm {
namespace {

using testing::HasSubstr;

TEST(NoDisplay, TheBareProgramRunsTheDemonstrationAndSavesAPicture) {
  Workplace place;
  const Outcome outcome = place.berm({});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, testing::StartsWith("There is no display"));
  EXPECT_THAT(outcome.out,
              testing::AllOf(HasSubstr("passed"), HasSubstr("home/demonstration.png")));
  EXPECT_GT(place.read("home/demonstration.png").size(), 100'000) << "a blank one would be tiny";
}

TEST(NoDisplay, PlayAndWatchSaySoAndControlsNeedsNone) {
  Workplace place;
  for (const char* command : {"play", "watch"}) {
    const Outcome outcome = place.berm({command, "sandbox"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("no display"));
  }
  EXPECT_EQ(place.berm({"controls"}).status, 0);
}

}  // namespace
}  // namespace berm
