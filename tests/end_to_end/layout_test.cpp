#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace berm {
namespace {

using Sources = std::map<std::string, std::string>;
using testing::HasSubstr;

std::string including(const std::string& header) { return "#include \"" + header + "\"\n"; }

/// Checks a small tree that keeps the rules, with more files planted in it.
Outcome check_layout_with(Sources planted) {
  planted.merge(Sources{
      {"sim/ground/ground.h", including("sim/core/units.h")},
      {"sim/tools/tool.h", including("sim/ground/ground.h")},
      {"sim/world/world.h", including("sim/tools/tool.h")},
      {"vehicles/kinds/crane/words.toml",
       "parts = ['jib']\n[[allow]]\ntext = 'jib-alarm'\nin = ['training']"},
      {"vehicles/kinds/crane/crane.h", including("sim/world/world.h") + "double jib_m;"},
      {"vehicles/kinds/dozer/words.toml", "parts = ['ripper']"},
      {"vehicles/kinds/kinds.cpp", including("vehicles/kinds/crane/crane.h") + "Kind crane;"},
      {"scenarios/operators/crane/lift.h", including("vehicles/kinds/crane/crane.h") + "Jib jib;"},
      {"scenarios/recording/format_1/old.h", including("vehicles/kinds/crane/crane.h")},
      {"training/rules.h", "auto jibe = \"jib-alarm\";  // A crane's jib.\n/* Its\njib. */"},
      {"tests/crane_test.cpp", including("vehicles/kinds/crane/crane.h") + "Jib jib;"}});
  Workplace tree;
  for (const auto& [path, text] : planted) tree.write(path, text);
  return tree.run({BERM_SOURCE "/scripts/check-layout", tree.path()});
}

void expect_layout_fault(const std::string& path, const std::string& text,
                         const std::string& message) {
  const Outcome outcome = check_layout_with({{path, text}});
  EXPECT_EQ(outcome.status, 1) << path << ": " << text;
  EXPECT_THAT(outcome.err, HasSubstr(message)) << path << ": " << text;
}

TEST(Layout, PassesATreeThatKeepsTheRules) {
  const Outcome outcome = check_layout_with({});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST(Layout, FailsAnIncludeAgainstTheOrderOfTheTopFolders) {
  const Sources faults{
      {"scenarios/files/a.h", "training/rules.h"}, {"render/a.h", "sim/world/world.h"},
      {"io/a.h", "sim/ground/ground.h"},           {"sim/core/a.h", "sim/frame/frame.h"},
      {"app/cli/a.h", "render/renderer.h"},        {"sim/tools/a.h", "sim/../training/rules.h"}};
  for (const auto& [path, header] : faults) {
    expect_layout_fault(path, including(header), ":1: includes " + header);
  }
  expect_layout_fault("sim/a.h", "#include <training/rules.h>", "sim may include only sim");
  expect_layout_fault("water/CMakeLists.txt", "", "water: give this folder its place");
}

TEST(Layout, FailsACircleOfInnerFoldersOfAnyLength) {
  const std::string world = including("sim/world/world.h");
  for (const std::string path : {"sim/tools/a.h", "sim/ground/a.h", "sim/ground/deep/a.h"}) {
    expect_layout_fault(path, world, path + ":1 includes sim/world/world.h");
  }
  expect_layout_fault("vehicles/kinds/crane/a.h", including("vehicles/kinds/kinds.h"), "circle");
}

TEST(Layout, FailsCodeOutsideAKindThatNamesItsParts) {
  for (const std::string code : {"double jib_m;", "class LuffingJib;", "int jibs;", "int JIB;",
                                 "now[\"jib.angle_deg\"]", "f(\"//\", jib);", "\"jib-alarm\""}) {
    expect_layout_fault("render/a.cpp", "\n" + code, "render/a.cpp:2: names 'jib'");
  }
  expect_layout_fault("training/a.cpp", "is(\"crane\")", "names 'crane'");
  expect_layout_fault("vehicles/kinds/dozer/a.h", "Jib jib;", "names 'jib'");
  expect_layout_fault("vehicles/kinds/kinds.h", "Jib jib;", "names 'jib'");
  expect_layout_fault("vehicles/kinds/roller/a.h", "", "roller/words.toml must list");
}

TEST(Layout, FailsCodeOutsideAKindThatIncludesItsHeaders) {
  for (const char* header : {"vehicles/kinds/crane/crane.h", "scenarios/operators/crane/lift.h"}) {
    expect_layout_fault("training/a.h", including(header), "which is the crane's own");
  }
}

}  // namespace
}  // namespace berm
