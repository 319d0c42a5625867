#include <gmock/gmock.h>

#include "tests/support/program.h"
#include "tests/support/scenarios.h"

namespace berm {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const std::string holds = "duration_s = 1\nexpect = [{channel = 'time_s', min = 1}]\n";
const std::string breaks = "duration_s = 1\nexpect = [{channel = 'time_s', min = 2}]\n";

TEST(Check, RunsFoldersAndReportsToJUnit) {
  Workplace place;
  place.write("suite/a.toml", holds + "site.soil = 'soils/own.toml'");
  place.write("suite/soils/own.toml", "base = 'sand'");
  place.write("suite/deeper/b & c.toml", breaks);
  const Outcome check = place.berm({"check", "suite", "--jobs", "2", "--junit", "ci/report.xml"});
  EXPECT_EQ(check.status, 1) << check.err;
  EXPECT_THAT(check.out, HasSubstr("b & c.toml:2: final time_s is 1, expected at least 2"));
  EXPECT_THAT(check.out, HasSubstr("1 of 2 passed"));
  const std::string report = place.read("ci/report.xml");
  EXPECT_THAT(report, HasSubstr(R"(tests="2" failures="1" errors="0")"));
  EXPECT_THAT(report, HasSubstr(R"(name="suite/deeper/b &amp; c.toml")"));
}

TEST(Check, ShardsCoverTheSuiteOnce) {
  Workplace place;
  for (const char* name : {"a", "b", "c"})
    place.write(std::string("suite/") + name + ".toml", holds);
  const auto shard = [&](const char* which) {
    return place.berm({"check", "suite", "--shard", which});
  };
  EXPECT_THAT(shard("1/2").out,
              AllOf(HasSubstr("a.toml"), Not(HasSubstr("b.toml")), HasSubstr("c.toml")));
  EXPECT_THAT(shard("2/2").out, AllOf(HasSubstr("b.toml"), HasSubstr("1 of 1")));
  for (const char* bad : {"0/2", "3/2", "2", "4/4"}) EXPECT_EQ(shard(bad).status, 2) << bad;
}

TEST(Check, NeverPassesByCheckingNothing) {
  Workplace place;
  place.write("empty/notes.txt", "");
  EXPECT_EQ(place.berm({"check", "empty"}).status, 2);
  EXPECT_EQ(place.berm({"check", "gone"}).status, 2);
  place.write("suite/a.toml", holds);
  place.write("suite/cut.toml", blade_cut);
  const Outcome check = place.berm({"check", "suite"});
  EXPECT_EQ(check.status, 2);
  EXPECT_THAT(check.err, HasSubstr("nothing to check"));
  place.write("suite/cut.baseline.json", R"({"format": 1, "interval_s": 0.5, "simulated_s": 2,
                                            "simulated_tolerance_s": 0, "channels": {}})");
  EXPECT_EQ(place.berm({"check", "suite"}).status, 2);
}

TEST(Check, NamesWhatFirstLeavesTheBaselineAndKeepsEditedTolerances) {
  Workplace place;
  place.write("cut.toml", blade_cut);
  ASSERT_EQ(place.berm({"check", "cut.toml", "--update"}).status, 0);
  EXPECT_EQ(place.berm({"check", "cut.toml"}).status, 0);
  EXPECT_FALSE(std::filesystem::exists(place.path("berm-plots")));

  const Words stronger{"check", "cut.toml", "--set", "soil.loam.cohesion_kpa=10.5"};
  const Outcome check = place.berm(stronger);
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.out, ContainsRegex("blade.force_._n first differs at 0 s"));
  EXPECT_THAT(place.read("berm-plots/cut.svg"), HasSubstr("first differs"));
  EXPECT_THAT(place.berm({"check", "cut.toml", "--set", "duration_s=3"}).out,
              HasSubstr("takes 3 s, and took 2 s"));

  auto baseline = nlohmann::json::parse(place.read("cut.baseline.json"));
  for (auto& channel : baseline.at("channels")) channel["tolerance"] = 1e4;
  place.write("cut.baseline.json", baseline.dump());
  ASSERT_EQ(place.berm({"check", "cut.toml", "--update"}).status, 0);
  EXPECT_EQ(place.berm(stronger).status, 0);
}

TEST(Check, TellsAChangeFromNoiseInADigWithNoEditing) {
  Workplace place;
  place.write("dig.toml", R"(site = {grain_m = 0.14, size_m = [24, 24]}
    machine = {}
    script = [{do = "dig", from_m = [8, 0], to_m = [5, 0], depth_m = 0.4}])");
  ASSERT_EQ(place.berm({"check", "dig.toml", "--update"}).status, 0);
  const auto check = [&](const char* change) {
    return place.berm({"check", "dig.toml", "--set", change});
  };
  for (const char* noise : {"seed=2", "seed=3", "soil.loam.cohesion_kpa=10.0001",
                            "soil.loam.cohesion_kpa=9.999", "script.0.depth_m=0.40004"}) {
    const Outcome outcome = check(noise);
    EXPECT_EQ(outcome.status, 0) << noise << outcome.out;
  }
  for (const char* change : {"soil.loam.cohesion_kpa=7.5", "soil.loam.cohesion_kpa=12.5"}) {
    EXPECT_EQ(check(change).status, 1) << change;
  }
}

TEST(Check, CatchesAChangeThatComesAfterTheRunsHaveParted) {
  Workplace place;
  place.write("pour.toml", R"(duration_s = 6
    site = {grain_m = 0.1, size_m = [10, 10]}
    pour = [{soil = "sand", at_m = [0, 0, 1], rate_kg_s = 200, mass_kg = 800}]
    probe = [{name = "heap", at_m = [0, 0], radius_m = 2}])");
  ASSERT_EQ(place.berm({"check", "pour.toml", "--update"}).status, 0);
  ASSERT_LT(nlohmann::json::parse(place.read("pour.baseline.json")).at("in_step_s"), 3);
  const Outcome check = place.berm({"check", "pour.toml", "--set", "pour.0.mass_kg=600"});
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.out, HasSubstr("heap.volume_m3"));
}

TEST(Check, SeesPastAnUnsteadyOperator) {
  Workplace place;
  place.write("lift.toml", R"(machine = {}
    operator.noise = 0.2
    script = [{do = "levers", boom = 0.6, for_s = 1.5}])");
  ASSERT_EQ(place.berm({"check", "lift.toml", "--update"}).status, 0);
  EXPECT_EQ(place.berm({"check", "lift.toml", "--set", "seed=2"}).status, 0);
  EXPECT_EQ(place.berm({"check", "lift.toml", "--set", "script.0.boom=0.62"}).status, 1);
}

TEST(Check, GivesALoweredToleranceNoRoomForNoise) {
  Workplace place;
  place.write("cut.toml", blade_cut);
  const Words update{"check", "cut.toml", "--update"};
  const Words reseeded{"check", "cut.toml", "--set", "seed=2"};
  ASSERT_EQ(place.berm(update).status, 0);
  EXPECT_EQ(place.berm(reseeded).status, 0);

  auto baseline = nlohmann::json::parse(place.read("cut.baseline.json"));
  baseline["channels"] = {{"blade.force_y_n", baseline.at("channels").at("blade.force_y_n")}};
  baseline["channels"]["blade.force_y_n"]["tolerance"] = 0;
  place.write("cut.baseline.json", baseline.dump());
  EXPECT_EQ(place.berm(reseeded).status, 1);
  ASSERT_EQ(place.berm(update).status, 0);
  EXPECT_EQ(nlohmann::json::parse(place.read("cut.baseline.json")).at("channels").size(), 1);
  EXPECT_EQ(place.berm({"check", "cut.toml"}).status, 0);
  EXPECT_EQ(place.berm(reseeded).status, 1);
}

TEST(Check, MeasuresTheNoiseOfAFormat1BaselineWhenItIsUpdated) {
  Workplace place;
  place.write("cut.toml", blade_cut);
  ASSERT_EQ(place.berm({"check", "cut.toml", "--update", "--runs", "1"}).status, 0);
  const auto single = nlohmann::json::parse(place.read("cut.baseline.json"));
  nlohmann::json released{{"format", 1}};
  for (const char* key : {"interval_s", "simulated_s", "simulated_tolerance_s", "channels"}) {
    released[key] = single.at(key);
  }
  place.write("cut.baseline.json", released.dump());
  const Words reseeded{"check", "cut.toml", "--set", "seed=2"};
  EXPECT_EQ(place.berm({"check", "cut.toml"}).status, 0);
  EXPECT_EQ(place.berm(reseeded).status, 1);
  EXPECT_THAT(place.berm({"check", "cut.toml", "--exact"}).err, HasSubstr("no state_hash"));
  ASSERT_EQ(place.berm({"check", "cut.toml", "--update"}).status, 0);
  EXPECT_EQ(place.berm(reseeded).status, 0);
}

TEST(Check, ComparesHashesWhenAskedToBeExact) {
  Workplace place;
  place.write("cut.toml", "expect = [{channel = 'time_s', min = 1}]\n" + blade_cut);
  EXPECT_EQ(place.berm({"check", "cut.toml", "--exact"}).status, 2) << "with no baseline";
  ASSERT_EQ(place.berm({"check", "cut.toml", "--update"}).status, 0);
  EXPECT_EQ(place.berm({"check", "cut.toml", "--exact", "--threads", "2"}).status, 0);
  Words nudged{"check", "cut.toml", "--set", "soil.loam.cohesion_kpa=10.0001"};
  EXPECT_EQ(place.berm(nudged).status, 0);
  nudged.emplace_back("--exact");
  const Outcome exact = place.berm(nudged);
  EXPECT_EQ(exact.status, 1);
  EXPECT_THAT(exact.out, HasSubstr("ends on state_hash"));
}

TEST(Check, RefusesABaselineThatHasNoScenario) {
  Workplace place;
  place.write("suite/a.toml", holds);
  ASSERT_EQ(place.berm({"check", "suite", "--update"}).status, 0);
  EXPECT_THAT(place.berm({"check", "suite/a.baseline.json", "suite/a.toml"}).out,
              HasSubstr("1 of 1 passed"));
  std::filesystem::rename(place.path("suite/a.toml"), place.path("suite/b.toml"));
  for (const Words& command : {Words{"check", "suite"}, Words{"check", "suite", "--update"},
                               Words{"check", "suite/a.baseline.json"}}) {
    const Outcome check = place.berm(command);
    EXPECT_EQ(check.status, 2);
    EXPECT_THAT(check.out, HasSubstr("ERROR suite/a.baseline.json"));
    EXPECT_THAT(check.err, HasSubstr("has no scenario"));
  }
}

/// Runs the shipped suite with one figure of a built-in file scaled, by a seat's own copy of it.
Outcome check_suite_with(const std::string& file, const std::string& key, double scale) {
  Workplace place;
  std::string text = place.read(BERM_SOURCE "/data/" + file);
  const std::size_t at = text.find('=', text.find('\n' + key + " = ")) + 1;
  std::size_t length = 0;
  const double figure = std::stod(text.substr(at), &length);
  place.write("home/" + file, text.replace(at, length, std::to_string(scale * figure)));
  return place.berm({"check", BERM_SOURCE "/data/regression"});
}

TEST(RegressionSuite, Passes) {
  const Outcome check = check_suite_with("soils/clay.toml", "cohesion_kpa", 1);
  EXPECT_EQ(check.status, 0) << check.out << check.err << "If the physics was changed on purpose: "
                             << "build/berm check data/regression --update";
}

TEST(RegressionSuite, CatchesFivePercentOfCohesionOrPumpFlow) {
  for (const double scale : {0.95, 1.05}) {
    EXPECT_EQ(check_suite_with("soils/clay.toml", "cohesion_kpa", scale).status, 1);
    EXPECT_EQ(check_suite_with("machines/excavator-22t.toml", "pump_l_min", scale).status, 1);
  }
}

}  // namespace
}  // namespace berm
