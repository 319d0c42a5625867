#include <gtest/gtest.h>

#include "sim/core/input_error.h"
#include "sim/core/random.h"
#include "tests/support/site_trial.h"

namespace berm {
namespace {

TEST(Hydraulics, EachLeverRaisesItsOwnAngle) {
  for (const Function moved :
       {Function::boom, Function::stick, Function::bucket, Function::swing}) {
    PerFunction<double> levers;
    levers[moved] = 0.6;
    for (const Function seen :
         {Function::boom, Function::stick, Function::bucket, Function::swing}) {
      const double change_deg =
          SiteTrial().change(std::string(name_of(seen)) + ".angle_deg", levers, 1);
      EXPECT_TRUE(seen == moved ? change_deg > 3 : std::abs(change_deg) < 0.5)
          << name_of(moved) << " moved " << name_of(seen) << " by " << change_deg;
    }
  }
}

TEST(Hydraulics, AValveHasADeadBandALagAndFineMetering) {
  const auto curl_deg = [](double lever, double time_s) {
    return SiteTrial().change("bucket.angle_deg", {.bucket = lever}, time_s);
  };
  EXPECT_NEAR(curl_deg(0.07, 1), 0, 0.01);
  EXPECT_LT(curl_deg(1, 0.1), curl_deg(1, 1) / 20);
  EXPECT_LT(curl_deg(0.5, 1), curl_deg(1, 1) / 3);
}

TEST(Hydraulics, NothingMovesWhenLockedOrWithTheEngineOff) {
  const Levers all{1, 1, 1, 1, 1, 1};
  for (const Controls& controls :
       {Controls{.levers = all, .unlocked = false}, Controls{.levers = all, .key_on = false}}) {
    SiteTrial trial;
    trial.hold({.key_on = controls.key_on}, 1);
    const Vec3 tip_m = trial.machine().tip_m();
    trial.hold(controls, 3);
    EXPECT_LT((trial.machine().tip_m() - tip_m).norm(), 0.002);
  }
}

TEST(Hydraulics, RefuseAControlThatIsNotANumberAndWorkOn) {
  SiteTrial trial;
  EXPECT_THROW(trial.pull({.boom = std::nan("")}, 1), InputError);
  EXPECT_THROW(trial.hold({.throttle = std::nan("")}, 1), InputError);
  EXPECT_EQ(trial.change("boom.angle_deg", {.boom = 1}, 1),
            SiteTrial().change("boom.angle_deg", {.boom = 1}, 1));
}

TEST(Hydraulics, CombinedMovementsSlowAndTheLighterLoadTakesTheOil) {
  const auto share_kept = [](const char* channel, const PerFunction<double>& alone) {
    return SiteTrial().change(channel, {.boom = 1, .stick = 1, .bucket = 1}, 1.2) /
           SiteTrial().change(channel, alone, 1.2);
  };
  const double boom = share_kept("boom.angle_deg", {.boom = 1});
  const double bucket = share_kept("bucket.angle_deg", {.bucket = 1});
  EXPECT_LT(boom, 0.6);
  EXPECT_GT(boom, 0.05);
  EXPECT_GT(bucket, boom + 0.2);
}

TEST(Hydraulics, ALoweringBoomFeedsItself) {
  SiteTrial trial;
  trial.pull({.boom = 1}, 2.5);
  trial.pull({.boom = -1}, 1);
  const HydraulicsSpec& spec = trial.machine().spec().hydraulics;
  const double taken_l_min = -trial.machine().rate_rad_s(Function::boom) *
                             trial.machine().anchorage(Function::boom).lever_m *
                             trial.machine().hydraulics().actuator_spec(Function::boom).area_m2[1] /
                             m3_s_per_l_min;
  EXPECT_GT(taken_l_min, 250);
  EXPECT_LT(trial["pump.flow"] * 2 * spec.pump_l_min, taken_l_min / 2);
}

TEST(Hydraulics, ACylinderIsCushionedAndThenStallsOverTheRelief) {
  SiteTrial trial;
  const double stroke_m = trial.machine().linkage().cylinder(Function::boom).stroke_m;
  double last_m = trial.machine().anchorage(Function::boom).extension_m;
  double fastest_m = 0;
  double landing_m = 0;
  trial.pull({.boom = 1}, 5, [&] {
    const double now_m = trial.machine().anchorage(Function::boom).extension_m;
    fastest_m = std::max(fastest_m, now_m - last_m);
    if (now_m > stroke_m - 0.006) landing_m = std::max(landing_m, now_m - last_m);
    if (now_m < stroke_m - 0.1 && trial.time_s() > 0.7) {
      EXPECT_EQ(trial["relief.flow"], 0);
    }
    last_m = now_m;
  });
  EXPECT_LT(landing_m, fastest_m / 2);
  EXPECT_NEAR(last_m, stroke_m, 0.001);
  EXPECT_NEAR(trial["boom.head_mpa"], 35, 0.5);
  EXPECT_GT(trial["relief.flow"], 0.1);
}

TEST(Hydraulics, AJerkyHandRocksTheMachine) {
  const auto bounce_m = [](double release_s) {
    SiteTrial trial;
    trial.pull({.boom = 1, .stick = -1}, 3);
    trial.pull({.boom = -0.8}, 1);
    for (Step step = 0; seconds(step) < release_s; ++step) {
      trial.pull({.boom = -0.8 * (1 - seconds(step) / release_s)}, step_s);
    }
    double lowest_m = trial["tip.z_m"];
    trial.pull({}, 3, [&] { lowest_m = std::min(lowest_m, trial["tip.z_m"]); });
    return trial["tip.z_m"] - lowest_m;
  };
  EXPECT_GT(bounce_m(0), 0.02);
  EXPECT_LT(bounce_m(1.5), bounce_m(0) / 3);
}

TEST(Hydraulics, TheSwingCoastsAsFarAsItsInertiaAndReliefSay) {
  SiteTrial trial;
  trial.pull({.swing = 1}, 6);
  const Excavator& machine = trial.machine();
  const ActuatorSpec& motor = machine.hydraulics().actuator_spec(Function::swing);
  const double rate_rad_s = machine.rate_rad_s(Function::swing);
  const double braking_rad = machine.statics().swing_inertia_kg_m2(0, Vec3::Zero()) *
                             square(rate_rad_s) /
                             (2 * (motor.force_n(0, motor.relief_pa) + motor.friction_n));
  EXPECT_NEAR(radians(trial.change("swing.angle_deg", {}, 5)) / braking_rad, 1, 0.05);
  EXPECT_NEAR(trial.change("swing.angle_deg", {}, 5), 0, 0.01);
}

TEST(Hydraulics, NeverGiveMoreThanTheEngineDoesUnderRandomLevers) {
  for (const char* name : {"excavator-22t", "excavator-5t"}) {
    SiteTrial trial("", {std::string("machine.model=") + name, "site.grain_m=0.15"});
    const EngineSpec& engine = trial.machine().spec().engine;
    const Bodies& bodies = trial.simulation().world().bodies();
    const double start_j = bodies.energy_j();
    double pumped_j = 0;
    double most_share = 0;
    for (std::uint64_t move = 0; move < 60; ++move) {
      Controls controls{.throttle = move % 5 == 4 ? 0.2 : 1, .fast_travel = move % 3 == 0};
      for (const Function function : functions) {
        controls.levers[function] = std::round(1.5 * random_signed(move, index_of(function)));
      }
      trial.hold(controls, 0.2 + random_unit(move, 9), [&] {
        const double rpm = trial["engine.speed_rpm"];
        most_share = std::max(most_share, trial["pump.power_w"] /
                                              (engine.full_torque_n_m(rpm) * rpm * rad_s_per_rpm));
        pumped_j += trial["pump.power_w"] * step_s;
        ASSERT_LE(trial["pump.power_w"], trial["engine.power_w"]);
        ASSERT_LE(bodies.energy_j() - start_j, pumped_j + 100);
      });
    }
    EXPECT_GT(most_share, 0.8);
    EXPECT_LT(most_share, trial.machine().spec().hydraulics.pump_efficiency);
  }
}

TEST(Faults, ADriftingBoomSinksUntilItIsRepaired) {
  SiteTrial trial;
  trial.pull({.boom = 1}, 2);
  trial.rest(2);
  trial.inject({FaultKind::drift, Function::boom});
  EXPECT_LT(trial.change("tip.z_m", {}, 10), -0.1);
  trial.inject({FaultKind::none, Function::boom});
  trial.rest(1);
  EXPECT_NEAR(trial.change("tip.z_m", {}, 10), 0, 0.001);
}

TEST(Faults, ABurstHoseDropsTheBoomWhateverTheLever) {
  SiteTrial trial;
  trial.pull({.boom = 1}, 2);
  trial.inject({FaultKind::burst_hose, Function::boom});
  EXPECT_LT(trial.change("tip.z_m", {.boom = 1}, 2), -2);
}

TEST(Faults, AStuckValveRunsOnUntilTheEngineIsStopped) {
  SiteTrial trial;
  trial.pull({.swing = 0.5}, 2);
  trial.inject({FaultKind::stuck_valve, Function::swing}, {.swing = 0.5});
  trial.hold({.unlocked = false}, 3);
  EXPECT_GT(trial["swing.speed_rpm"], 2);
  trial.hold({.key_on = false}, 3);
  EXPECT_NEAR(trial["swing.speed_rpm"], 0, 0.01);
}

}  // namespace
}  // namespace berm
