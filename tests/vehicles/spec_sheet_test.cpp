#include "vehicles/kinds/excavator/trials/spec_sheet.h"

#include <gtest/gtest.h>

#include <map>

#include "scenarios/files/soil_file.h"
#include "tests/support/site_trial.h"
#include "vehicles/kinds/excavator/trials/lift_chart.h"
#include "vehicles/kinds/excavator/trials/proving_ground.h"

namespace berm {
namespace {

ExcavatorSpec model(const std::string& name = "excavator-22t") {
  return SiteTrial("", {"machine.model=" + name}).machine().spec();
}

std::map<std::string, double> sheet_of(const ExcavatorSpec& spec) {
  std::map<std::string, double> figures;
  for (const SheetFigure& figure : measure_sheet(spec, load_soil("hard-clay"))) {
    figures[figure.key] = figure.value;
  }
  return figures;
}

TEST(SpecSheet, OfThe22TonneMachineAgreesWithThePublishedOne) {
  const auto sheet = sheet_of(model());
  const std::map<std::string, double> within_2_percent{
      {"mass_kg", 22'500}, {"bucket_m3", 1.19},        {"dig_depth_m", 6.71},
      {"reach_m", 9.85},   {"cutting_height_m", 9.36}, {"loading_height_m", 6.49}};
  const std::map<std::string, double> within_10_percent{
      {"bucket_force_n", 140e3},    {"stick_force_n", 106.7e3},     {"swing_rpm", 11.3},
      {"swing_torque_n_m", 74e3},   {"fast_travel_m_s", 5.7 / 3.6}, {"drawbar_pull_n", 205e3},
      {"ground_pressure_kpa", 35.7}};
  const std::map<std::string, double> times{{"boom_raise_s", 3.1},  {"boom_lower_s", 1.8},
                                            {"stick_in_s", 3.2},    {"stick_out_s", 2.5},
                                            {"bucket_curl_s", 3.8}, {"bucket_dump_s", 2.0}};
  for (const auto& [key, value] : within_2_percent)
    EXPECT_NEAR(sheet.at(key) / value, 1, 0.02) << key;
  for (const auto& [key, value] : within_10_percent)
    EXPECT_NEAR(sheet.at(key) / value, 1, 0.1) << key;
  for (const auto& [key, value] : times) EXPECT_NEAR(sheet.at(key), value, 0.3) << key;
}

TEST(SpecSheet, FollowsBoreAndReliefPressure) {
  ExcavatorSpec spec = model();
  const auto before = sheet_of(spec);
  spec.shape.bucket_cylinder.bore_m *= 1.1;
  spec.hydraulics.relief_mpa *= 0.8;
  const auto after = sheet_of(spec);
  const auto ratio = [&](const std::string& key) { return after.at(key) / before.at(key); };
  EXPECT_NEAR(ratio("bucket_force_n"), 1.21 * 0.8, 0.01);
  EXPECT_NEAR(ratio("stick_force_n"), 0.8, 0.01);
  EXPECT_NEAR(ratio("bucket_curl_s"), 1.21, 0.03);
  EXPECT_NEAR(ratio("swing_torque_n_m"), 1, 0.01);  // It has a lower relief of its own.
  EXPECT_NEAR(ratio("dig_depth_m"), 1, 0.005);
}

TEST(LiftChart, TippingLoadsAgreeWithStatics) {
  for (const char* name : {"excavator-22t", "excavator-5t"}) {
    const ExcavatorSpec spec = model(name);
    const std::vector<LiftPoint> chart = measure_lift_chart(spec);
    EXPECT_GT(chart.size(), 10U);
    for (const LiftPoint& point : chart) {
      for (const double swing_deg : {0.0, 90.0}) {
        const ProvingGround trial(spec, plinth_site(spec.shape),
                                  {.swing_deg = swing_deg,
                                   .arm_rad = lifting_pose(spec, point.radius_m, point.height_m)});
        const double statics_kg = trial.machine().statics().tipping_kg(
            spec.shape.undercarriage, trial.machine().on_tool(spec.hook_m()));
        EXPECT_NEAR((swing_deg == 0 ? point.front_tipping_kg : point.side_tipping_kg) / statics_kg,
                    1, 0.05)
            << name << " at " << point.radius_m << " m, " << point.height_m << " m high, swung "
            << swing_deg;
      }
    }
  }
}

TEST(LiftChart, ACounterweightAddsItsMomentAboutTheRollers) {
  ExcavatorSpec spec = model();
  const ArmAngles arm = lifting_pose(spec, 7.5, 0).value();
  const double before_kg = measure_tipping_kg(spec, arm, 90);
  spec.masses.counterweight_kg += 1000;
  const double roller_m = spec.shape.undercarriage.gauge_m / 2;
  EXPECT_NEAR(measure_tipping_kg(spec, arm, 90) - before_kg,
              1000 * (roller_m - spec.masses.counterweight_x_m) / (7.5 - roller_m), 25);
}

}  // namespace
}  // namespace berm
