#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace berm {
namespace {

TEST(Library, IsInstalledMovedFoundAndDrivenByItsExample) {
  Workplace place;
  const auto succeed = [&](const Words& command) {
    const Outcome outcome = place.run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    return outcome.out;
  };
  succeed({BERM_CMAKE, "--install", BERM_BUILD, "--prefix", place.path("staged")});
  std::filesystem::rename(place.path("staged"), place.path("moved"));
  const std::string example = BERM_SOURCE "/examples/own_controller";
  succeed({BERM_CMAKE, "-S", example, "-B", "build", "-G", "Ninja",
           "-DCMAKE_PREFIX_PATH=" + place.path("moved")});
  succeed({BERM_CMAKE, "--build", "build"});
  EXPECT_THAT(succeed({"build/own_controller"}), testing::HasSubstr("The edge is at"));

  // Both must read the installed data, and not the source tree's.
  std::filesystem::remove(place.path("moved/share/berm/scenarios/sandbox.toml"));
  EXPECT_THAT(succeed({"moved/bin/berm", "list"}), testing::Not(testing::HasSubstr("sandbox")));
  EXPECT_THAT(place.run({"build/own_controller"}).err, testing::HasSubstr("no scenario named"));
}

}  // namespace
}  // namespace berm
