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

TEST(OldOpenGl, IsRefusedWithWhatToDo) {
  const Outcome outcome =
      Workplace().run({"/usr/bin/env", "LIBGL_ALWAYS_SOFTWARE=1", "MESA_GL_VERSION_OVERRIDE=2.1",
                       BERM_PROGRAM, "play", "sandbox", "--one-frame"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, HasSubstr("needs OpenGL 3.3"));
}

}  // namespace
}  // namespace berm
