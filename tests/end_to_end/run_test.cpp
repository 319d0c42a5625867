#include <gmock/gmock.h>

#include "tests/support/as_built.h"
#include "tests/support/scenarios.h"

namespace berm {
namespace {

using testing::HasSubstr;

TEST(Run, DigsFiveFullBucketsAndKeepsTheMass) {
  Workplace place;
  audit_five_buckets(place, {});
}

// With no swell, bank and spoil weigh the same, so heights alone give the mass.
TEST(Run, TerrainAndGrainsAloneAddUpToTheMassBeforeTheDig) {
  Workplace place;
  const Outcome outcome = place.berm({"run", "demonstration", "--out", "out", "--json", "--set",
                                      "soil.loam.swell=1", "--set", "duration_s=65"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const Raster after(place.path("out/terrain.tif"));
  double gained_kg = 0;
  for (const double z_m : after.values) gained_kg -= z_m * after.map[1] * after.map[5] * 2020;
  auto grains = place.read_csv("out/grains.csv");
  for (const double mass_kg : grains["mass_kg"]) gained_kg += mass_kg;
  const double moved_kg = outcome.json()["channels"]["soil.cut_kg"]["final"];
  EXPECT_GT(moved_kg, 8000);
  EXPECT_NEAR(gained_kg, 0, 0.01 * moved_kg);
}

TEST(Run, EndsInTheSameStateOnAnyNumberOfThreads) {
  Workplace place;
  place.write("dig.toml", one_bucket);
  const auto hash = [&](const char* threads, const char* seed) {
    // Fine grains, so that there is enough work to share out.
    return place
        .berm({"run", "dig.toml", "--json", "--threads", threads, "--set", seed, "--set",
               "site.grain_m=0.06", "--set", "duration_s=7"})
        .json()
        .at("state_hash");
  };
  const auto one = hash("1", "seed=1");
  EXPECT_EQ(hash("2", "seed=1"), one);
  EXPECT_EQ(hash("5", "seed=1"), one);
  EXPECT_NE(hash("1", "seed=2"), one);
}

TEST(Run, WritesFilesOnlyWhenAskedAndThenWhatItPrints) {
  Workplace place;
  place.write("cut.toml", blade_cut);
  EXPECT_EQ(place.berm({"run", "cut.toml"}).status, 0);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(place.path()), {}), 1);

  const Outcome run = place.berm({"run", "cut.toml", "--json", "--out", "a folder/out"});
  EXPECT_EQ(run.out, place.read("a folder/out/summary.json"));
  const auto summary = run.json();
  EXPECT_EQ(summary.at("simulated_s"), 2);
  EXPECT_LE(summary.at("step_ms").at("median"), summary.at("step_ms").at("p99"));
  EXPECT_EQ(summary.at("channels").at("time_s").at("mean"), 1);
  const auto telemetry = place.read_csv("a folder/out/telemetry.csv");
  EXPECT_THAT(telemetry.at("time_s"), testing::SizeIs(121));
  EXPECT_EQ(telemetry.at("soil.cut_kg").back(), summary["channels"]["soil.cut_kg"]["final"]);
}

TEST(Run, JudgesEachExpectationOverItsOwnTime) {
  Workplace place;
  place.write("clock.toml", R"(duration_s = 2
    expect = [{channel = "time_s", of = "mean", from_s = 1, min = 1.49, max = 1.51},
              {channel = "time_s", of = "max", to_s = 0.5, max = 0.5},
              {event = "collision", max = 0},
              {channel = "time_s", max = 1},
              {channel = "time_s", from_s = 3, min = 0}])");
  const Outcome run = place.berm({"run", "clock.toml", "--json"});
  EXPECT_EQ(run.status, 1);
  const auto summary = run.json();
  std::vector<bool> passed;
  for (const auto& line : summary.at("expectations")) passed.push_back(line.at("passed"));
  EXPECT_THAT(passed, testing::ElementsAre(true, true, true, false, false));
  EXPECT_THAT(place.berm({"run", "clock.toml"}).out,
              HasSubstr("FAIL  final time_s is 2, expected at most 1 (clock.toml:5)"));
}

TEST(Run, TakesSoilsFromTheScenarioAFileAndTheSeat) {
  Workplace place;
  place.write("home/soils/Fill.toml", "base = 'gravel'\ndensity_kg_m3 = 1500\nswell = 1.5");
  place.write("job/soils/light.toml", "base = 'FILL'\ndensity_kg_m3 = 750");
  place.write("job/column.toml", R"(duration_s = 0
    soil.own = {base = "soils/light.toml", swell = 1}
    column = [{soil = "Own", at_m = [0, 0], radius_m = 0.3, height_m = 0.5}])");
  ASSERT_EQ(place.berm({"run", "job/column.toml", "--out", "out"}).status, 0);
  double mass_kg = 0;
  const auto grains = place.read_csv("out/grains.csv");
  for (const double grain_kg : grains.at("mass_kg")) mass_kg += grain_kg;
  EXPECT_NEAR(mass_kg, 750 * 3.1416 * 0.3 * 0.3 * 0.5, 0.5);
  EXPECT_THAT(place.berm({"list", "--json"}).json().at("soils"),
              testing::IsSupersetOf({"Fill", "loam", "regolith"}));
}

TEST(Run, KeepsAProbesNameAsTextInTelemetry) {
  Workplace place;
  place.write("a.toml", "duration_s = 0\nprobe = [{name = '=a,b', at_m = [0, 0], radius_m = 1}]");
  ASSERT_EQ(place.berm({"run", "a.toml", "--out", "out"}).status, 0);
  EXPECT_THAT(place.read("out/telemetry.csv"), HasSubstr(",\"'=a,b.z_m\","));
}

TEST(Bench, CountsWorkAndTimesPhases) {
  Workplace place;
  const auto figures =
      place.berm({"bench", "five-buckets", "--json", "--set", "duration_s=1"}).json();
  EXPECT_EQ(figures.at("five-buckets").at("steps"), 60);
  EXPECT_TRUE(figures.at("five-buckets").at("phases_cpu_s").contains("bodies"));
}

}  // namespace
}  // namespace berm
