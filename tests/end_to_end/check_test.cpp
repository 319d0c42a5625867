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
