#include <gmock/gmock.h>

#include "scenarios/script/trace_file.h"
#include "tests/support/input_errors.h"
#include "tests/support/site_trial.h"

namespace berm {
namespace {

using testing::HasSubstr;

TEST(Script, RunsItsStepsInOrderAndForExactlyTheirTime) {
  SiteTrial trial(R"([[script]]
do = "camera"
name = "Top"
[[script]]
do = "repeat"
times = 3
steps = [{do = "caption", text = "Up"}, {do = "levers", boom = 0.5, for_s = 0.5}, {do = "wait", for_s = 0.25}]
[[script]]
do = "fault"
kind = "drift"
on = "boom"
[[script]]
do = "levers"
horn = true
for_s = 1)");
  int raising = 0;
  trial.play([&] { raising += trial["lever.boom"] == 0.5 ? 1 : 0; });
  EXPECT_EQ(raising, 90);
  EXPECT_EQ(trial.time_s(), 3.25);
  EXPECT_EQ(trial["horn"], 1);
  EXPECT_EQ(trial.simulation().events().front().detail, "top");
  EXPECT_EQ(trial.events("caption"), 3);
  EXPECT_EQ(trial.events("fault"), 1);
}

TEST(Script, WaitsOnAChannelButNotForEver) {
  SiteTrial trial(R"(script = [{do = "set", key = true, unlocked = true},
  {do = "wait", channel = "tip.z_m", min = 2, boom = 0.6}])",
                  {"machine.parked=true"});
  trial.play();
  EXPECT_NEAR(trial["tip.z_m"], 2, 0.05);
  SiteTrial hopeless(R"(script = [{do = "wait", channel = "tip.z_m", min = 20, timeout_s = 2}])");
  hopeless.play();
  EXPECT_NEAR(hopeless.time_s(), 2, 0.02);
  EXPECT_EQ(hopeless.events("gave-up"), 1);
}

TEST(Script, IsRefusedWithTheLineAndTheCause) {
  const auto refusal = [](const std::string& step) {
    return input_error_of([&] { SiteTrial("\nscript = [{" + step + "}]"); });
  };
  EXPECT_THAT(refusal("do = 'dgi'"), testing::AllOf(HasSubstr("trial.toml:3"), HasSubstr("dig")));
  EXPECT_THAT(refusal("do = 'levers', boom = 2, for_s = 1"), HasSubstr("boom"));
  EXPECT_THAT(refusal("do = 'dump', into = 'truck'"), HasSubstr("no [truck]"));
  EXPECT_THAT(refusal("do = 'dig', from_m = [8, 0], to_m = [5, 0]"),
              HasSubstr("depth_m or to_z_m"));
  EXPECT_THAT(refusal("do = 'dig', from_m = [8, 0], to_m = [5, 0], dpth_m = 1"),
              HasSubstr("dpth_m"));
  EXPECT_THAT(refusal("do = 'wait', channel = 'tip.z', min = 1"), HasSubstr("tip.z_m"));
  EXPECT_THAT(refusal("do = 'repeat', times = 1000, steps = [{do = 'repeat', times = 1000, "
                      "steps = [{do = 'wait', for_s = 1}]}]"),
              HasSubstr("at most 100000 steps"));
}

TEST(Script, AsksWhereTheSpoilGoesAndBlamesNoValidKey) {
  const std::string text = R"(design.pit = [{at_m = [6, 0], size_m = [2, 2], depth_m = 1}]
script = [{do = "excavate", clear_m = 2}])";
  EXPECT_THAT(input_error_of([&] { SiteTrial::load(text); }), HasSubstr("either into or spoil_m"));
}

TEST(LeverTrace, ReadsTheSameHoweverItWasSaved) {
  for (const char* text :
       {"time_s,boom,swing\n0,0,0\n2,0.5,-1\n",
        "\xEF\xBB\xBFTime_s;Swing;Boom\r\n0;0;0\r\n;;\r\n2;-1;0,5",
        "A trace\n\n\"time_s\"\t\"boom\"\tswing\t\n0\t0\t0\t\n2\t +0.5\t-1e0\t\n",
        "time_s,tip.x_m,lever.boom,lever.swing\n0,7,0,0\n2,8,0.5,-1\n"}) {
    const LeverTrace trace =
        read_lever_trace({"levers.csv", text}, excavator_setup({}, {}).lever_names());
    EXPECT_EQ(trace.length, 120) << text;
    EXPECT_EQ(trace.at(1), levers_at({.boom = 0.25, .swing = -0.5})) << text;
  }
}

TEST(LeverTrace, IsRefusedWhereItIsUnclear) {
  const auto refusal = [](const char* text) {
    return input_error_of(
        [&] { read_lever_trace({"levers.csv", text}, excavator_setup({}, {}).lever_names()); });
  };
  EXPECT_THAT(refusal("time_s,bom\n0,1\n"), HasSubstr("levers.csv:1: there is no lever 'bom'"));
  EXPECT_THAT(refusal("time_s,boom\n0,1\n1,50\n"), HasSubstr("levers.csv:3: boom must be"));
  EXPECT_THAT(refusal("time_s,boom\n1,1\n0,1\n"), HasSubstr("backward"));
  EXPECT_THAT(refusal("time_s,boom\n1,0,5\n"), HasSubstr("more fields"));
  EXPECT_THAT(refusal("0,1\n"), HasSubstr("time_s"));
}

TEST(LeverTrace, PlaysFromAFile) {
  ScratchFolder folder;
  const std::string path = folder.write("levers.csv", "time_s,boom\n0,0\n1,1\n1.5,1\n");
  SiteTrial trial("script = [{do = 'trace', file = '" + path + "'}]");
  trial.play([&] { EXPECT_NEAR(trial["lever.boom"], std::min(1.0, trial.time_s()), 1e-12); });
  EXPECT_EQ(trial.time_s(), 1.5);
}

}  // namespace
}  // namespace berm
