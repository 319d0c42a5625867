#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "tests/support/program.h"
#include "tests/support/scenarios.h"

namespace berm {
namespace {

using testing::HasSubstr;

TEST(Faults, CtrlCKeepsTheRecordingAndTelemetrySoFar) {
  Workplace place;
  const pid_t program =
      place.start_berm({"run", "sandbox", "--set", "duration_s=80000", "--out", "out"});
  while (place.read("out/telemetry.csv").size() < 100'000) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  kill(program, SIGINT);
  const Outcome run = place.finish(program);
  EXPECT_EQ(run.status, -1) << "it ends by the signal, so that a shell's loop stops too";
  EXPECT_THAT(run.err, HasSubstr("stopped at"));
  for (const char* absent : {"out/summary.json", "out/terrain.tif", "out/recording.berm-journal"}) {
    EXPECT_FALSE(std::filesystem::exists(place.path(absent))) << absent;
  }
  EXPECT_EQ(place.berm({"run", "out/recording.berm", "--json"}).json().at("simulated_s"),
            place.read_csv("out/telemetry.csv").at("time_s").back());
}

TEST(Faults, AHomeThatCannotBeWrittenStopsOnlyWhatMustWriteThere) {
  Workplace place;
  place.write("home", "a file, in which not even root can make a folder");
  place.write("cut.toml", blade_cut);
  for (const Words& command :
       {Words{"list"}, Words{"run", "cut.toml", "--out", "out"}, Words{"records"},
        Words{"report", "out", "--plans", "-o", "debrief.html"}}) {
    EXPECT_EQ(place.berm(command).status, 0) << command[0];
  }
  const Outcome add = place.berm({"records", "add", "Bo"});
  EXPECT_EQ(add.status, 3);
  EXPECT_THAT(add.err, HasSubstr("cannot be written"));
}

TEST(Faults, ResultsThatCannotBePrintedAreAFault) {
  Workplace place;
  EXPECT_EQ(place.run({"sh", "-c", "\"$0\" list > /dev/full", BERM_PROGRAM}).status, 3);
}

}  // namespace
}  // namespace berm
