#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace berm {
namespace {

/// Berm as installed and then moved, and programs built against that.
class Library : public testing::Test {
 protected:
  Library() {
    succeed({BERM_CMAKE, "--install", BERM_BUILD, "--prefix", place.path("staged")});
    std::filesystem::rename(place.path("staged"), place.path("moved"));
  }

  std::string succeed(const Words& command) {
    const Outcome outcome = place.run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    return outcome.out;
  }

  std::string build_and_run(const std::string& project) {
    succeed({BERM_CMAKE, "-S", project, "-B", "build", "-G", "Ninja",
             "-DCMAKE_PREFIX_PATH=" + place.path("moved")});
    succeed({BERM_CMAKE, "--build", "build"});
    return succeed({"build/own_controller"});
  }

  /// What stands between the first fences of a language.
  std::string manuals_block(const std::string& language) {
    const std::string manual = place.read(BERM_SOURCE "/docs/library.md");
    const std::size_t start = manual.find('\n', manual.find("```" + language)) + 1;
    return manual.substr(start, manual.find("```", start) - start);
  }

  Workplace place;
};

TEST_F(Library, RunsTheManualsProgramAsTheManualSays) {
  place.write("tour/CMakeLists.txt",
              place.read(BERM_SOURCE "/examples/own_controller/CMakeLists.txt"));
  place.write("tour/main.cpp", manuals_block("cpp"));
  EXPECT_EQ(build_and_run("tour"), manuals_block("text"));
}

TEST_F(Library, InstallsNoHeaderOfTheSolverOrOfAKindAndNeedsOnlyEigens) {
  const std::filesystem::path headers = place.path("moved/include/berm");
  for (const char* inner : {"sim/world", "sim/grains", "sim/bodies", "vehicles/kinds", "render"}) {
    EXPECT_FALSE(std::filesystem::exists(headers / inner)) << inner;
  }
  for (const auto& entry : std::filesystem::recursive_directory_iterator(headers)) {
    if (entry.is_directory()) continue;
    EXPECT_THAT(place.read(entry.path()), testing::Not(testing::ContainsRegex("<[^ ]*\\.h(pp)?>")))
        << entry.path();
  }
}

TEST_F(Library, IsInstalledMovedFoundAndDrivenByItsExample) {
  EXPECT_THAT(build_and_run(BERM_SOURCE "/examples/own_controller"),
              testing::HasSubstr("The edge is at"));

  // Both must read the installed data, and not the source tree's.
  std::filesystem::remove(place.path("moved/share/berm/scenarios/sandbox.toml"));
  EXPECT_THAT(succeed({"moved/bin/berm", "list"}), testing::Not(testing::HasSubstr("sandbox")));
  EXPECT_THAT(place.run({"build/own_controller"}).err, testing::HasSubstr("no scenario named"));
}

}  // namespace
}  // namespace berm
