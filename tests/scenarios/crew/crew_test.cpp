#include <gmock/gmock.h>

#include <cstdlib>

#include "tests/support/input_errors.h"
#include "tests/support/site_trial.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using testing::HasSubstr;

const std::vector<std::string> coarse{"site.grain_m=0.14"};

std::ptrdiff_t events_about(SiteTrial& trial, const std::string& kind, const std::string& machine) {
  return std::ranges::count_if(trial.simulation().events(), [&](const Event& event) {
    return event.kind == kind && event.machine == machine;
  });
}

void play_until(Simulation& simulation, Step end) {
  while (simulation.now() < end) simulation.step(simulation.scripted().value());
}

TEST(Crew, HaveTheirOwnChannelsAndTheRunEndsWithTheLastScript) {
  SiteTrial trial(R"(
      script = [{do = "levers", boom = 1, for_s = 1}]
      crew = [{name = "second", model = "excavator-5t", at_m = [0, -12], heading_deg = 90, script = [
                {do = "dig", from_m = [0, -7.5], to_m = [0, -9.2], depth_m = 0.3},
                {do = "fault", kind = "drift", on = "stick"}]}])",
                  coarse);
  trial.play();
  EXPECT_GT(trial.time_s(), 5);
  EXPECT_NEAR(trial["second.base.y_m"], -12, 0.1);
  EXPECT_GT(trial["second.bucket.load_kg"], 100);
  EXPECT_EQ(trial["bucket.load_kg"], 0);
  EXPECT_GE(trial["soil.cut_kg"], trial["second.bucket.load_kg"]);
  EXPECT_EQ(events_about(trial, "fault", "second"), 1);
}

TEST(Crew, LoadTwoTrucksWithOneHashAtAnyThreadCountAndAfterARestore) {
  const bool in_full = std::getenv("BERM_SOAK") != nullptr;
  const std::vector<std::string> short_haul{"site.grain_m=0.14", "truck.payload_kg=3000",
                                            "crew.1.payload_kg=3000", "duration_s=50"};
  const auto load = [&](int threads) {
    return load_scenario(BERM_SOURCE "/data/benchmarks/crew.toml",
                         {in_full ? std::vector<std::string>() : short_haul, threads});
  };
  Simulation whole(load(1));
  const Step end = *whole.scenario().duration;
  play_until(whole, end / 4);
  Simulation resumed(load(3));
  resumed.restore(whole.save());
  while (whole.now() < end) {
    whole.step(*whole.scripted());
    ASSERT_EQ(whole.channel("soil.lost_kg"), 0);
  }
  play_until(resumed, end);
  EXPECT_EQ(resumed.state_hash(), whole.state_hash());
  for (const std::string truck : {"truck", "lorry"}) {
    EXPECT_GT(whole.channel(truck + ".hauled_kg"), in_full ? 40'000 : 2000) << truck;
  }
  for (const char* kind : {"collision", "gave-up"}) {
    EXPECT_EQ(std::ranges::count(whole.events(), kind, &Event::kind), 0) << kind;
  }
}

TEST(Crew, TrucksHeedTheHornOfWhoeverLoadsThem) {
  SiteTrial trial(R"(
      crew = [{name = "second", at_m = [-2, -14], script = [
                {do = "dig", from_m = [6, -14], to_m = [3, -14], depth_m = 0.4},
                {do = "dump", into = "lorry"}, {do = "wait", for_s = 4},
                {do = "levers", horn = true, for_s = 0.5}]},
              {name = "lorry", model = "truck", at_m = [-2, -7.5], heading_deg = 180, haul_m = 8}])",
                  coarse);
  while (trial["second.horn"] == 0 && trial.time_s() < 60) {
    ASSERT_EQ(trial["lorry.in_place"], 1) << "the seat's horn is not for it";
    trial.hold({.horn = true}, step_s);
  }
  EXPECT_EQ(events_about(trial, "truck-leaves", "lorry"), 1);
}

TEST(Crew, WaitForAMachineThatIsInTheirWayAndGoOnWhenItHasGone) {
  for (const char* model : {"excavator-22t", "excavator-5t"}) {
    SiteTrial trial(std::string("crew = [{name = 'second', model = '") + model +
                    "', at_m = [6.2, -15], heading_deg = 90, "
                    "script = [{do = 'drive', to_m = [6.2, 4]}]}]");
    trial.rest(25);
    EXPECT_LT(trial["second.tip.y_m"], -0.6) << "the seat's bucket hangs across its path";
    EXPECT_LT(trial["second.base.speed_m_s"], 0.02);
    trial.pull({.swing = 0.6}, 5);
    trial.play();
    EXPECT_NEAR(trial["second.base.y_m"], 4, 0.3) << model;
    EXPECT_EQ(trial.events("collision") + trial.events("gave-up"), 0) << model;
  }
}

TEST(Crew, GiveUpOnAWayThatStaysBlocked) {
  SiteTrial trial(R"(
      [[crew]]
      name = "second"
      at_m = [0, -14]
      heading_deg = 90
      script = [{do = "drive", to_m = [0, 10]}])");
  trial.play();
  EXPECT_EQ(events_about(trial, "gave-up", "second"), 1);
  EXPECT_EQ(trial.events("collision"), 0);
}

TEST(Crew, DoNotSwingIntoEachOther) {
  SiteTrial trial(R"(
      [[crew]]
      name = "second"
      at_m = [6, -6.5]
      heading_deg = 0
      script = [{do = "move", to_m = [3, -0.3, 0.8]}])");
  trial.rest(15);
  EXPECT_GT(trial["second.swing.angle_deg"], 30);
  EXPECT_EQ(trial.events("collision"), 0);
}

TEST(Crew, TruckStopsShortOfAMachineOnItsRoad) {
  SiteTrial trial("truck = {at_m = [-9, 0], heading_deg = 0, haul_m = 24, arrives = true}",
                  {"machine.heading_deg=90"});
  trial.rest(15);
  EXPECT_NEAR(trial["truck.speed_m_s"], 0, 0.02);
  const double gap_m = trial["truck.x_m"] - 2.5 - 1.4;  // Less half of the bed and of the tracks.
  EXPECT_THAT(gap_m, testing::AllOf(testing::Gt(0.5), testing::Lt(3)));
  trial.pull({.left_track = 1, .right_track = 1}, 6);
  trial.rest(15);
  EXPECT_EQ(trial["truck.in_place"], 1);
  EXPECT_EQ(trial.events("collision"), 0);
}

TEST(Crew, CollideUnderBareLeversAndTheTraineeIsNotCharged) {
  SiteTrial trial(R"(
      exercise = {rulebook = "site", goal = {channel = "time_s", min = 100}}
      crew = [{name = "second", at_m = [0, -12], script = [{do = "levers", swing = -1, for_s = 4}]},
              {name = "lorry", model = "truck", at_m = [0, -18], heading_deg = 180}])");
  trial.play();
  EXPECT_GE(events_about(trial, "collision", "second"), 1);
  EXPECT_EQ(trial["exercise.score"], 100);
}

TEST(Seat, CanBeChangedForOneOfTheCrewWhoseScriptWaits) {
  SiteTrial trial(R"(
      [[crew]]
      name = "second"
      at_m = [0, -14]
      script = [{do = "levers", swing = 0.5, for_s = 2}])");
  Simulation& simulation = trial.simulation();
  Commands commands{.seat = "second"};
  commands.controls.levers[simulation.lever_index("boom", "second")] = 1;
  for (int step = 0; step < 90; ++step) simulation.step(commands);
  EXPECT_GT(trial["second.tip.z_m"], trial["tip.z_m"] + 1);
  EXPECT_NEAR(trial["second.swing.angle_deg"], 0, 0.1);
  EXPECT_EQ(trial["hydraulics.unlocked"], 0);
  trial.play();
  EXPECT_GT(trial["second.swing.angle_deg"], 15);
  EXPECT_EQ(events_about(trial, "seat", "second") + events_about(trial, "seat", ""), 2);
  EXPECT_THAT(input_error_of([&] { simulation.step({.seat = "third"}); }), HasSubstr("'third'"));
  EXPECT_THAT(input_error_of([&] { std::ignore = simulation.lever_index("bom"); }),
              HasSubstr("did you mean 'boom'"));
}

TEST(CrewFile, IsRefusedWithTheLineAndTheCause) {
  using Case = std::pair<std::string, std::string>;
  for (const auto& each :
       {Case{"crew = [{at_m = [0, 9]}]", "'name' is missing"},
        Case{"crew = [{name = 'a.b', at_m = [0, 9]}]", "letters, digits"},
        Case{"crew = [{name = 'a', at_m = [0, 9]}, {name = 'A', at_m = [0, -9]}]", "two machines"},
        Case{"crew = [{name = 'a'}]", "another machine stands there"},
        Case{"crew = [{name = 'a', at_m = [1, 1]}]", "inside another machine"},
        Case{
            "crew = [{name = 'a', at_m = [0, 9], script = [{do = 'levers', for_s = 1, lift = 1}]}]",
            "lift"},
        Case{"crew = [{name = 'a', at_m = [0, 9], script = [{do = 'dump', into = 'a'}]}]",
             "no [truck]"},
        Case{"crew = [{name = 'a', model = 'truck', at_m = [0, 9], script = []}]", "no script"},
        Case{"expect = [{event = 'collision', machine = 'b', max = 0}]", "no machine 'b'"}}) {
    EXPECT_THAT(input_error_of([&] { const SiteTrial trial(each.first); }),
                testing::AllOf(HasSubstr("trial.toml:2"), HasSubstr(each.second)));
  }
}

TEST(Pumps, OfAnyNumberShareTheirOil) {
  const std::string machine = read_text(BERM_SOURCE "/data/machines/excavator-22t.toml");
  const auto raised_deg = [&](const std::string& pumps) {
    ScratchFolder folder;
    std::string text = machine;
    const std::size_t at = text.find("pump_l_min");
    text.replace(at, text.find('\n', at) - at, "pump_l_min = 50\npumps = " + pumps);
    SiteTrial trial("", {"machine.model=" + std::string(folder.write("machine.toml", text))});
    trial.pull({.boom = 1}, 1);
    return trial.change("boom.angle_deg", {.boom = 1}, 1);
  };
  EXPECT_NEAR(raised_deg("4") / raised_deg("2"), 2, 0.15);
}

}  // namespace
}  // namespace berm
