#include <gmock/gmock.h>

#include "io/table.h"
#include "scenarios/recording/recording.h"
#include "tests/support/attempts.h"
#include "tests/support/input_errors.h"
#include "training/records/records.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using testing::HasSubstr;

TEST(Formats, OfTomlAreOneUnlessGivenAndMayBeAnyUpToTheLatest) {
  EXPECT_EQ(Table::parse({"a.toml", "title = 'a'"}).require_format(3), 1);
  EXPECT_EQ(Table::parse({"a.toml", "format = 2"}).require_format(3), 2);
  EXPECT_THAT(input_error_of([] { Table::parse({"a.toml", "format = 4"}).require_format(3); }),
              HasSubstr("later release"));
}

TEST(Formats, OfAScoreFileAreOneUnlessGiven) {
  Classroom room;
  const std::filesystem::path recording = room.attempt("Bo", scored(77));
  const std::string score = std::filesystem::path(recording).replace_extension(".score.json");
  std::filesystem::remove(recording);
  auto json = nlohmann::json::parse(room.read(score));
  json.erase("format");
  room.write(score, json.dump());
  EXPECT_EQ(Records().history("Bo").at(0).outcome(), "passed");
  json["format"] = 1000;
  room.write(score, json.dump());
  EXPECT_THAT(Records().history("Bo").at(0).damage, HasSubstr("later release"));
}

TEST(Formats, OfALaterTraineeFileLoseNothingToAChangeOfClass) {
  Classroom room;
  room.write("school/Bo/trainee.json", R"({"format": 2, "class": "A", "language": "sv"})");
  Records().set_class("Bo", "B");
  EXPECT_EQ(nlohmann::json::parse(room.read("school/Bo/trainee.json")),
            nlohmann::json::parse(R"({"format": 2, "class": "B", "language": "sv"})"));
}

TEST(Checkpoints, BearADigestThatAnyEditOfTheSimulatorChanges) {
  Workplace tree;
  const std::string script = BERM_SOURCE "/cmake/source_digest.cmake";
  const auto digest_of = [&](const std::string& root) {
    EXPECT_EQ(tree.run({BERM_CMAKE, "-DROOT=" + root, "-DOUTPUT=digest.cpp", "-P", script}).status,
              0);
    const std::string source = tree.read("digest.cpp");
    return source.substr(source.find('"') + 1, 16);
  };
  for (const char* part : {"sim", "training", "render"}) {
    tree.write(part + std::string("/CMakeLists.txt"), "");
  }
  tree.write("training/scoring/scorer.h", "archive(points, step);");
  const std::string first = digest_of(tree.path());
  tree.write("render/sky.h", "");
  EXPECT_EQ(digest_of(tree.path()), first);
  tree.write("training/scoring/scorer.h", "archive(step, points);");
  EXPECT_NE(digest_of(tree.path()), first);

  tree.write("idle.toml", "duration_s = 0");
  ASSERT_EQ(tree.berm({"run", "idle.toml", "--out", "out"}).status, 0);
  EXPECT_THAT(Recording(tree.path("out/recording.berm")).about("solver"),
              HasSubstr(digest_of(BERM_SOURCE)));
}

TEST(Checkpoints, OfAnotherBuildAreRefusedThoughTheyWouldFit) {
  const Classroom room;
  Simulation simulation(load_scenario(room.path("idle.toml")));
  std::string state = simulation.save();
  simulation.restore(state);
  state[0] ^= 1;
  EXPECT_THAT(input_error_of([&] { simulation.restore(state); }), HasSubstr("another build"));
}

}  // namespace
}  // namespace berm
