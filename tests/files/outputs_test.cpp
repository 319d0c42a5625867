#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "tests/support/attempts.h"
#include "training/records/records.h"

namespace berm {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Contents = std::map<std::string, std::string>;

const std::string level_grid =
    "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\n1 1\n1 1\n";

/// The files directly in a folder.
Contents contents_in(const Workplace& place, const std::string& folder) {
  Contents contents;
  for (const auto& entry : fs::directory_iterator(place.path(folder))) {
    if (entry.is_regular_file()) contents[entry.path().filename()] = place.read(entry.path());
  }
  return contents;
}

void expect_spared(Workplace& place, const std::string& input, const Words& command) {
  SCOPED_TRACE(command[0] + " over " + input);
  const std::string before = place.read(input);
  ASSERT_FALSE(before.empty());
  const Outcome outcome = place.berm(command);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("this command reads it"));
  EXPECT_TRUE(place.read(input) == before);
}

/// With the output as a symbolic link to the input, and as a hard one.
void expect_spared_through_links(Workplace& place, const std::string& input,
                                 const std::string& output, const Words& command) {
  fs::create_directories(fs::path(place.path(output)).parent_path());
  fs::create_symlink(place.path(input), place.path(output));
  expect_spared(place, input, command);
  fs::remove(place.path(output));
  fs::create_hard_link(place.path(input), place.path(output));
  expect_spared(place, input, command);
  fs::remove(place.path(output));
}

void await_telemetry(const Workplace& place, const std::string& folder) {
  for (int waited = 0; waited < 6000 && place.read(folder + "/telemetry.csv").size() < 20'000;
       ++waited) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

TEST(Outputs, OfARunAreNotReplacedByARunThatReadsThem) {
  Workplace place;
  place.write("first.toml", "duration_s = 0.1\nmachine = {}");
  place.write("survey.toml", "duration_s = 0\nsite.terrain = 'out/terrain.tif'");
  place.write("design.toml", "duration_s = 0\ndesign.surface = 'out/spoil.tif'");
  place.write("trace.toml", "machine = {}\nscript = [{do = 'trace', file = 'out/telemetry.csv'}]");
  ASSERT_EQ(place.berm({"run", "first.toml", "--out", "out"}).status, 0);
  const Contents earlier = contents_in(place, "out");
  fs::create_directory_symlink("out", place.path("same"));
  for (const char* out : {"out", "same", "./out/", "new/../out"}) {
    expect_spared(place, "out/terrain.tif", {"run", "survey.toml", "--out", out});
  }
  expect_spared(place, "out/spoil.tif", {"run", "design.toml", "--out", "out"});
  expect_spared(place, "out/telemetry.csv", {"run", "trace.toml", "--out", "out"});
  expect_spared(place, "out/recording.berm", {"run", "same/recording.berm", "--out", "out"});
  EXPECT_TRUE(contents_in(place, "out") == earlier);
  EXPECT_EQ(place.berm({"run", "survey.toml", "--out", "next"}).status, 0);
}

TEST(Outputs, NeverReplaceAnInputThroughALink) {
  Workplace place;
  place.write("ground.asc", level_grid);
  place.write("ground.prj", R"(LOCAL_CS["Yard",UNIT["Metre",1]])");
  place.write("soil.toml", "base = 'clay'");
  place.write("job.toml", R"(duration_s = 0.1
    site = {terrain = "ground.asc", soil = "soil.toml"}
    expect = [{channel = "time_s", min = 0}])");
  for (const char* input : {"job.toml", "soil.toml", "ground.asc", "ground.prj"}) {
    expect_spared_through_links(place, input, "out/grains.csv",
                                {"run", "job.toml", "--out", "out"});
  }
  expect_spared(place, "job.toml", {"check", "job.toml", "--junit", "job.toml"});
  expect_spared_through_links(place, "soil.toml", "a.xml",
                              {"check", "job.toml", "--junit", "a.xml"});
  ASSERT_EQ(place.berm({"check", "job.toml", "--update"}).status, 0);
  EXPECT_EQ(place.berm({"check", "job.toml", "--update"}).status, 0) << "that one is meant";
  expect_spared(place, "job.baseline.json", {"check", "job.toml", "--junit", "job.baseline.json"});
}

TEST(Outputs, OfAReportNeverReplaceARecord) {
  Classroom room;
  const fs::path attempt = room.attempt("Bo", scored(80));
  Records().add("Bo");
  for (const fs::path& input : {attempt, fs::path(attempt).replace_extension(".score.json"),
                                attempt.parent_path() / "trainee.json"}) {
    expect_spared_through_links(room, input, "bo.csv", {"report", "Bo", "-o", "bo.csv"});
  }
}

TEST(Outputs, OfAnEarlierRunStayWholeWhenARunFails) {
  Workplace place;
  place.write("good.toml",
              "duration_s = 0.1\ndesign.pit = [{at_m = [0, 0], size_m = [1, 1], depth_m = 1}]");
  place.write("bad.toml", R"(machine = {}
    script = [{do = "wait", for_s = 1}, {do = "dig", from_m = [19, 0], to_m = [15, 0], depth_m = 1}])");
  place.write("long.toml", "duration_s = 80000");
  ASSERT_EQ(place.berm({"run", "good.toml", "--out", "out"}).status, 0);
  const Contents earlier = contents_in(place, "out");

  EXPECT_THAT(place.berm({"run", "bad.toml", "--out", "out"}).err, HasSubstr("out of reach"));
  EXPECT_TRUE(contents_in(place, "out") == earlier) << "after a step that cannot be done";
  EXPECT_EQ(place.finish(place.start_berm({"run", "long.toml", "--out", "out"}, 300'000)).status,
            3);
  EXPECT_TRUE(contents_in(place, "out") == earlier) << "after a full disk";

  for (const int signal : {SIGINT, SIGKILL}) {
    fs::remove_all(place.path("out/unfinished-run"));
    const pid_t program = place.start_berm({"run", "long.toml", "--out", "out"});
    await_telemetry(place, "out/unfinished-run");
    kill(program, signal);
    EXPECT_EQ(place.finish(program).status, -1);
    Contents now = contents_in(place, "out");
    if (signal == SIGKILL) now.erase(".berm-lock");
    EXPECT_TRUE(now == earlier) << "after signal " << signal;
    EXPECT_EQ(place.berm({"run", "out/unfinished-run/recording.berm"}).status, 0);
  }

  place.write("out/notes.txt", "mine");
  place.write("out/terrain.tif.ovr", "a GIS's picture of the old ground");
  ASSERT_EQ(place.berm({"run", "long.toml", "--set", "duration_s=1", "--out", "out"}).status, 0);
  EXPECT_THAT(contents_in(place, "out"),
              testing::ElementsAre(testing::Key("grains.csv"), testing::Key("notes.txt"),
                                   testing::Key("recording.berm"), testing::Key("spoil.tif"),
                                   testing::Key("summary.json"), testing::Key("telemetry.csv"),
                                   testing::Key("terrain.tif")));
  EXPECT_EQ(place.read_csv("out/telemetry.csv").at("time_s").back(), 1);
  EXPECT_FALSE(fs::exists(place.path("out/unfinished-run")));
}

TEST(Outputs, OfARunThatIsGoingOnAreNotTouchedByASecond) {
  Workplace first;
  first.write("long.toml", "duration_s = 80000");
  const pid_t program = first.start_berm({"run", "long.toml", "--out", "out"});
  await_telemetry(first, "out");
  const Outcome second = Workplace().berm({"run", "demonstration", "--out", first.path("out")});
  kill(program, SIGINT);
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.err, HasSubstr("another run is writing to"));
  EXPECT_THAT(first.finish(program).err, HasSubstr("stopped at"));
  EXPECT_EQ(first.berm({"report", "out", "-o", "a.csv"}).status, 0);
  EXPECT_THAT(first.read("a.csv"), HasSubstr(",long,"));
}

}  // namespace
}  // namespace berm
