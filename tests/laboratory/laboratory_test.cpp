#include <gmock/gmock.h>

#include "scenarios/checks/check.h"
#include "tests/experiments/bench.h"
#include "tests/experiments/hand_calculation.h"
#include "training/assessor/assessor.h"

// Short samples of what scripts/validate runs in full.

namespace berm {
namespace {

class Laboratory : public testing::TestWithParam<std::string> {};

TEST_P(Laboratory, MeetsItsExpectations) {
  const CheckResult result =
      check((data_folder() / "laboratory" / (GetParam() + ".toml")).string(), {}, make_assessor);
  EXPECT_EQ(result.status, CheckResult::Status::passed) << testing::PrintToString(result.messages);
}

std::vector<std::string> laboratory_scenarios() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(data_folder() / "laboratory")) {
    if (entry.path().extension() == ".toml") names.push_back(entry.path().stem().string());
  }
  std::ranges::sort(names);
  return names;
}

INSTANTIATE_TEST_SUITE_P(, Laboratory, testing::ValuesIn(laboratory_scenarios()), [](auto named) {
  std::ranges::replace(named.param, '-', '_');
  return named.param;
});

TEST(Heap, OfGrainsAloneStandsAtReposeRoundAndStill) {
  const HeapResult heap = pour_heap(28, {"site.settle=false", "pour.0.rate_kg_s=400"});
  EXPECT_NEAR(heap.slope_deg, 28, 4);
  EXPECT_LT(heap.out_of_round, 0.05);
  EXPECT_LT(heap.creep_m, 0.001);
}

TEST(HandCalculation, GivesTheWorkedCase) {
  Soil soil;
  soil.density_kg_m3 = 1800;
  soil.friction_deg = 30;
  const HandCalculation wedge = by_hand({.speed_m_s = 0}, soil, 0, earth_gravity_m_s2);
  EXPECT_NEAR(wedge.horizontal_n, 13689, 2);
  EXPECT_NEAR(degrees(wedge.failure_rad), 44.25, 0.1);
}

TEST(Blade, MeetsTheEarthmovingEquationAndLeavesAFlatFloorAtAnyHeading) {
  for (const double heading_deg : {0.0, 33.0, 225.0}) {
    const BladeResult cut =
        drive_blade({.soil = "clay", .heading_deg = heading_deg, .travel_m = 1.2}, {});
    EXPECT_NEAR(cut.force_n / cut.equation_n, 1, 0.2) << heading_deg;
    EXPECT_LT(cut.floor_error_m, 0.02) << heading_deg;
  }
}

TEST(Blade, MeetsFullResistanceAtCreepSpeedAndWhenNarrowerThanACell) {
  for (const BladeCase& blade : {BladeCase{.speed_m_s = 0.02, .travel_m = 0.04},
                                 BladeCase{.width_m = 0.06, .travel_m = 1}}) {
    const BladeResult cut = drive_blade(blade, {});
    EXPECT_NEAR(cut.force_n / cut.equation_n, 1, 0.2) << blade.width_m;
  }
}

TEST(Wall, FailsNearItsCriticalHeightOnTheMoonAndAcrossTheGrid) {
  EXPECT_FALSE(wall_fails(3, 0.6, 30, 37, {"site.gravity_m_s2=1.62"}));
  EXPECT_TRUE(wall_fails(3, 1.2, 30, 37, {"site.gravity_m_s2=1.62"}));
}

TEST(Pass, FillsTheBucketCalmlyAndLeavesSwollenSpoilAtRepose) {
  const PassResult pass = dig_pass("sand", {});
  EXPECT_THAT(pass.fill, testing::AllOf(testing::Ge(0.95), testing::Le(1.1)));
  EXPECT_NEAR(pass.swell, 1, 0.03);
  EXPECT_LT(pass.fastest_grain_m_s, 6);  // A fall from the top of the bucket gives 5 m/s.
  EXPECT_LT(pass.over_repose_deg, 2.5);
}

TEST(RandomLevers, BreakNoLawOfNature) {
  const Findings result = flail(60, 3, {"site.grain_m=0.1"});
  EXPECT_TRUE(result.finite);
  EXPECT_GT(result.cut_kg, 100);
  EXPECT_EQ(result.lost_kg, 0);
  EXPECT_EQ(result.grains_through_steel, 0);
  EXPECT_LT(result.unearned_j, most_unearned_j);
}

}  // namespace
}  // namespace berm
