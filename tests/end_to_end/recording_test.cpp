#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "tests/support/program.h"
#include "tests/support/scenarios.h"

namespace berm {
namespace {

using testing::HasSubstr;

const std::string recording_file = "out/recording.berm";
const std::string long_pour = R"(duration_s = 80000
  site.grain_m = 0.15
  pour = [{soil = "sand", at_m = [0, 0, 2], rate_kg_s = 30, mass_kg = 1e7}])";

void alter_recording(const Workplace& place, const std::string& sql) {
  SQLite::Database(place.path(recording_file), SQLite::OPEN_READWRITE).exec(sql);
}

void record_blade_cut(Workplace& place) {
  place.write("cut.toml", blade_cut);
  ASSERT_EQ(place.berm({"run", "cut.toml", "--out", "out"}).status, 0);
}

double last_telemetry_s(const Workplace& place) {
  const std::string text = place.read("out/telemetry.csv");
  const std::size_t row = text.rfind('\n', text.rfind('\n') - 1);
  return row == std::string::npos ? 0 : std::stod(text.substr(row));
}

TEST(RecordedRun, IsSimulatedAgainToTheSameStateFromEachCheckpointWithNoOtherFile) {
  Workplace place;
  place.write("job/ground.asc",
              "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 20\n1 2\n1 1.5");
  place.write("job/soil.toml", "base = 'loam'\ncohesion_kpa = 8");
  // The wait puts the checkpoint at 30 s in the middle of the cut.
  place.write("job/dig.toml", "[[script]]\ndo = 'wait'\nfor_s = 25" + one_bucket);
  const Outcome first =
      place.berm({"run", "job/dig.toml", "--json", "--out", "out", "--set",
                  "site.terrain=job/ground.asc", "--set", "site.soil=job/soil.toml"});
  ASSERT_EQ(first.status, 0) << first.err;
  ASSERT_GT(place.read_csv("out/telemetry.csv").at("grains.count").at(30 * 60), 100);
  std::filesystem::remove_all(place.path("job"));

  for (const char* from_s : {"0", "30", "33.5"}) {
    const auto again = place.berm({"run", recording_file, "--json", "--from", from_s}).json();
    EXPECT_EQ(again.at("state_hash"), first.json().at("state_hash")) << from_s;
    EXPECT_EQ(again.at("channels").at("time_s").at("min"), std::stod(from_s));
  }
  EXPECT_THAT(place.berm({"run", "out/recording.berm", "--from", "999"}).err, HasSubstr("ends at"));
  EXPECT_THAT(place.berm({"check", "out"}).out, HasSubstr("ends on the same state_hash"));

  // Another release's checkpoints are not trusted: the levers lead to the same place.
  alter_recording(place,
                  "UPDATE about SET value = 'other' WHERE name = 'solver';"
                  "UPDATE checkpoint SET state = x'00'");
  EXPECT_EQ(place.berm({"run", recording_file, "--json", "--from", "31"}).json().at("state_hash"),
            first.json().at("state_hash"));
}

TEST(RecordedRun, FailsItsCheckWhenTheLeversNowDoSomethingElse) {
  Workplace place;
  record_blade_cut(place);
  place.berm({"run", "cut.toml", "--out", "other", "--set", "soil.loam.cohesion_kpa=10.5"});
  alter_recording(place, "ATTACH '" + place.path("other/recording.berm") +
                             "' AS other;"
                             "REPLACE INTO setting SELECT * FROM other.setting");
  const Outcome check = place.berm({"check", recording_file});
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.out, HasSubstr("first differs at 0 s"));
}

TEST(RecordedRun, LosesUnderTwoSecondsToAKillAtAnyMoment) {
  for (const int delay_ms : {0, 3, 17, 41, 90}) {
    Workplace place;
    place.write("pour.toml", long_pour);
    const pid_t program = place.start_berm({"run", "pour.toml", "--out", "out"});
    for (int waited_ms = 0; waited_ms < 60'000 && last_telemetry_s(place) < 3; ++waited_ms) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(delay_ms));
    kill(program, SIGKILL);
    ASSERT_EQ(place.finish(program).status, -1);
    const Outcome again = place.berm({"run", recording_file, "--json"});
    ASSERT_EQ(again.status, 0) << again.err;
    EXPECT_GE(again.json().at("simulated_s"), last_telemetry_s(place) - 2);
  }
}

TEST(RecordedRun, StaysWholeWhenTheDiskFills) {
  constexpr std::size_t room = 300'000;
  Workplace place;
  place.write("pour.toml", long_pour);
  const Outcome run = place.finish(place.start_berm(
      {"run", "pour.toml", "--out", "out", "--set", "site.grain_m=0.05", "--set", "duration_s=20"},
      room));
  EXPECT_EQ(run.status, 3);
  EXPECT_THAT(run.err, HasSubstr("cannot write 'out/recording.berm'"));
  EXPECT_GT(std::filesystem::file_size(place.path(recording_file)), room * 3 / 4);
  EXPECT_EQ(place.berm({"check", recording_file}).status, 0);
}

TEST(RecordedRun, OfALaterFormatOrDamagedIsRefused) {
  Workplace place;
  record_blade_cut(place);
  const std::string whole = place.read(recording_file);
  const auto refusal = [&] {
    const Outcome run = place.berm({"check", recording_file});
    EXPECT_EQ(run.status, 2);
    place.write(recording_file, whole);
    return run.err;
  };
  alter_recording(place, "PRAGMA user_version = 3");
  EXPECT_THAT(refusal(), HasSubstr("format 3, which needs a later release"));
  alter_recording(place, "UPDATE chunk SET channels = substr(channels, 1, 20)");
  EXPECT_THAT(refusal(), HasSubstr("damaged"));
  place.write(recording_file, whole.substr(0, whole.size() / 2));
  EXPECT_THAT(refusal(), HasSubstr("damaged"));
  place.write(recording_file, "");
  EXPECT_THAT(refusal(), HasSubstr("is not a recording"));
}

TEST(RecordedRun, ReplacesThatOfARunButNeverAnAttempt) {
  Workplace place;
  record_blade_cut(place);
  record_blade_cut(place);
  EXPECT_EQ(place.berm({"run", recording_file, "--out", "out"}).status, 2);
  alter_recording(place, "UPDATE about SET value = 'attempt' WHERE name = 'kind'");
  const std::string attempt = place.read(recording_file);
  EXPECT_EQ(place.berm({"run", "cut.toml", "--out", "out"}).status, 2);
  EXPECT_TRUE(place.read(recording_file) == attempt);
}

}  // namespace
}  // namespace berm
