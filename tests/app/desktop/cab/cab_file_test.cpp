#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "app/desktop/cab/cab_reader.h"
#include "app/desktop/screens/cab_display.h"
#include "io/folders.h"
#include "io/input_files.h"
#include "tests/app/desktop/screens_rig.h"
#include "tests/support/input_errors.h"

namespace berm {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

class CabFile : public ScreensRig {
 protected:
  /// Puts a built-in file in the seat's home with one change, and gives the place of that.
  std::string change(const std::string& kind, const std::string& from, const std::string& to) {
    std::string text = read_text(data_folder() / "cabs" / (kind + ".toml"));
    const std::size_t at = text.find(from);
    const auto line = std::ranges::count(text.substr(0, at), '\n') + 1;
    const std::string path =
        home.write("cabs/" + kind + ".toml", text.replace(at, from.size(), to));
    return fmt::format("{}:{}: ", path, line);
  }

  std::string refusal(const std::string& scenario = "sandbox") {
    return input_error_of([&] { open({scenario}); });
  }
};

TEST_F(CabFile, AChannelThatTheMachineLacksIsRefusedWithItsLine) {
  // A chart, a gauge, a bar, a warning, a lamp, the tool, the head and two sounds.
  for (const std::string from :
       {R"(charts = ["tip.z_m)", R"(channel = "engine.fuel_l)", R"(channel = "bucket.fill)",
        R"({ channel = "lift.ratio)", R"(channel = "cab.belt)", R"("bucket.force_y_n)",
        R"(turning_rpm = "swing.speed_rpm)", R"("relief.flow)", R"("right_track.speed_m_s)"}) {
    const std::string where = change("excavator", from, from + 'x');
    const std::string name = from.substr(from.rfind('"') + 1);
    EXPECT_EQ(refusal(),
              fmt::format("{0}there is no channel '{1}x'; did you mean '{1}'?", where, name));
  }
}

TEST_F(CabFile, AChannelOfAnotherMachineWillNotDo) {
  const std::string where = change("truck", R"("load_kg")", R"("bucket.load_kg")");
  EXPECT_THAT(refusal(), HasSubstr(where + "there is no channel 'truck.bucket.load_kg'"));
}

TEST_F(CabFile, AFaultInItsLeversIsRefusedWithItsLineAndTheRunGoesOn) {
  open({"sandbox"});
  for (const auto& [from, to, cause] :
       {std::array{R"(name = "swing")", R"(name = "blade")", "there is no lever 'blade'"},
        {R"(name = "swing")", R"(name = "boom")", "the lever 'boom' is given twice"},
        {R"("left-stick-left")", R"("right-stick-right")",
         "in the iso pattern, right-stick-right is 'Bucket dump' already"},
        {R"(["boom-down")", R"(["blade-down")", "there is no control 'blade-down'"},
        {"red_at_stall", "red_at_stal", "unknown key 'red_at_stal'"}}) {
    const std::string where = change("excavator", from, to);
    EXPECT_THAT(refusal(), HasSubstr(where + cause));
  }
  tick();
  hold(SDL_SCANCODE_A, 0.5);
  EXPECT_GT(channel("swing.angle_deg"), 0.1);
}

TEST_F(CabFile, CoachingMayAskOnlyForWhatTheMachineHas) {
  const auto lesson = [&](const std::string& asked, const std::string& reminded) {
    return home.write("lesson.toml",
                      fmt::format("[machine]\n[[exercise.step]]\ntext = 'Go'\nfor_s = 1\n"
                                  "controls = ['{}']\n[[reminder]]\ntext = 'Wait'\n"
                                  "when = {{ channel = 'horn', min = 1 }}\ncontrols = ['{}']\n",
                                  asked, reminded));
  };
  EXPECT_THAT(refusal(lesson("blade-up", "horn")), HasSubstr("lesson.toml:5: there is no control"));
  EXPECT_THAT(refusal(lesson("horn", "blade-up")), HasSubstr("lesson.toml:9: there is no control"));

  change("excavator", R"("boom-up", label = "Boom up")", R"("hoist", label = "Raise it")");
  EXPECT_THAT(refusal(lesson("boom-up", "horn")), HasSubstr("there is no control 'boom-up'"));
  start({.name = lesson("hoist", "horn"), .opening = Programme::Opening::at_once});
  EXPECT_THAT(seen(), AllOf(HasSubstr("K\nRaise it"), Not(HasSubstr("Boom up"))));
}

TEST_F(CabFile, ThePatternAndTheGaugesAreAsItSays) {
  change("excavator", R"("left-stick-left")", R"("left-stick-right")");
  open({"sandbox"});
  tick();
  hold(SDL_SCANCODE_D, 0.5);
  EXPECT_GT(channel("swing.angle_deg"), 0.1);

  change("excavator", "\"Fuel used\"\nchannel = \"engine.fuel_l\"\nunit = \"L\"",
         "\"Throttle\"\nchannel = \"engine.throttle\"\nunit = \"share\"");
  open({"sandbox"});
  EXPECT_THAT(read_gauges(desk.player.moment(), Units::metric),
              Contains(AllOf(Field(&Gauge::label, "Throttle"), Field(&Gauge::value, "100"))));
}

TEST_F(CabFile, AReleasedRecordingPlaysWithEveryGauge) {
  start({.name = BERM_SOURCE "/tests/released/0.1.0/yard.berm", .live = false, .from = steps(27)});
  const Moment moment = desk.player.moment();
  EXPECT_THAT(moment.cabs->unrecorded, ElementsAre());
  EXPECT_GT(moment.cues.engine_rpm, 1000);
  const Gauge bed = read_gauges(moment, Units::metric).back();
  EXPECT_EQ(bed.label, "Truck");
  EXPECT_NEAR(std::stod(bed.value), channel("truck.load_kg") / 1000, 0.005);
}

TEST_F(CabFile, AGaugeThatARecordingIsTooOldForIsLeftOutAndTold) {
  change("truck", R"("load_kg")", R"("bed.load_kg")");
  open({"sandbox"});
  EXPECT_EQ(read_gauges(desk.player.moment(), Units::metric).back().label, "Truck");
  start({.name = BERM_SOURCE "/tests/released/0.1.0/yard.berm", .live = false});
  EXPECT_THAT(seen(), AllOf(HasSubstr("This recording has no truck.bed.load_kg"), HasSubstr("Pump"),
                            Not(HasSubstr("Truck\n"))));
}

}  // namespace
}  // namespace berm
