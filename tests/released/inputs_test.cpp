#include <gmock/gmock.h>

#include "scenarios/simulation/simulation.h"
#include "scenarios/spec/scenario.h"
#include "tests/support/released.h"
#include "training/runs/open.h"
#include "vehicles/fleet/fleet.h"
#include "vehicles/kinds/excavator/excavator.h"

namespace berm {
namespace {

TEST(ReleasedInputs, OfAUsersMachineLoadByName) {
  const ReleasedFiles files;
  const Scenario yard = load_scenario(files.path("suite/yard.toml"));
  const Simulation simulation(yard);
  const ExcavatorSpec& machine = dynamic_cast<const Excavator&>(*simulation.fleet().seat()).spec();
  EXPECT_EQ(machine.title, "Narrow-shoe excavator");
  EXPECT_EQ(machine.shape.undercarriage.shoe_m, 0.6);
  EXPECT_TRUE(yard.fleet.find("truck"));
  EXPECT_EQ(yard.expectations.at(0).min, 2500);
}

TEST(ReleasedInputs, OfAUsersExerciseLoadWithTheirDesignRulesAndPar) {
  const ReleasedFiles files;
  const Scenario scenario = load_scenario("short-trench");
  const Exercise& exercise = scenario.exercise.value();
  EXPECT_EQ(exercise.goal.at(0).condition.min, 0.9);
  EXPECT_THAT(exercise.steps.at(0).controls, testing::ElementsAre("stick-in"));
  const auto amended = std::ranges::find(exercise.rules, "overdig", &Rule::name);
  ASSERT_NE(amended, exercise.rules.end());
  EXPECT_EQ(amended->points, 30);
  EXPECT_EQ(amended->limit.value().channel, "design.overdig_m3");
  EXPECT_EQ(scenario.design.value().tolerance_m, 0.06);
  EXPECT_EQ(scenario.design->trenches.at(0).depth_m, 0.5);
  EXPECT_EQ(scenario.services.at(0).kind, "gas");

  const Assessment par = Assessment::from_json(scenario.inputs.par);
  EXPECT_EQ(par.version, "0ca688f6");
  EXPECT_EQ(par.score, 100);
  EXPECT_EQ(par.cycles.at(0).payload_kg, 1949.312);
}

TEST(ReleasedInputs, OfAUsersBaselineStillTellAChangeOfSoil) {
  ReleasedFiles files;
  // The soil on a blade has loaded it differently since, and the baseline sees that.
  const Outcome stale = files.berm({"check", "suite/blade-in-clay.toml"});
  EXPECT_EQ(stale.status, 1) << stale.err;
  EXPECT_THAT(stale.out, testing::ContainsRegex("blade.force_.* first differs .* and was -[0-9]"));
  ASSERT_EQ(files.berm({"check", "suite/blade-in-clay.toml", "--update"}).status, 0);
  const Outcome same = files.berm({"check", "suite/blade-in-clay.toml"});
  EXPECT_EQ(same.status, 0) << same.out << same.err;
  const Outcome changed =
      files.berm({"check", "suite/blade-in-clay.toml", "--set", "soil.clay.cohesion_kpa=5"});
  EXPECT_EQ(changed.status, 1);
  EXPECT_THAT(changed.out, testing::HasSubstr("blade.force_"));
}

}  // namespace
}  // namespace berm
