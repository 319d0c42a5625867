#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace berm {
namespace {

using testing::HasSubstr;

struct BadScenario {
  const char* lines;  ///< From line 2 of the file.
  const char* message;
};

TEST(BadInput, ExitsTwoWithFileLineAndCause) {
  const std::vector<BadScenario> cases{
      {"[site]\ncel_m = 0.1", "bad.toml:3: unknown key 'cel_m'; did you mean 'cell_m'?"},
      {"[mashine]", "bad.toml:2: unknown key 'mashine'; did you mean 'machine'?"},
      {"[site]\nsize_m = [40, -4]", "bad.toml:3: 'size_m' must be from 1 to 2000, not -4"},
      {"[site]\ngrain_m = nan", "bad.toml:3: 'grain_m' must be from"},
      {"[site]\nterrain = 'gone.tif'", "bad.toml:3: cannot read 'gone.tif': no such file"},
      {"[site]\nterrain = 'bad.toml'", "bad.toml:3: 'bad.toml' is not a whole GeoTIFF"},
      {"[site]\nsize_m = [2000, 9]\ncell_m = 0.01", "bad.toml:3: a site has at most 20000 cells"},
      {"[[site.layer]]\nsoil = 'lome'",
       "bad.toml:3: there is no soil named 'lome'; did you mean 'loam'?"},
      {"[[site.layer]]\nsoil = 'sand'\n[[site.layer]]\nsoil = 'clay'",
       "bad.toml:2: 'thickness_m' is missing"},
      {"[soil.a]\nbase = 'b'\n[soil.b]\nbase = 'a'", "each other's base, in a loop"},
      {"[soil.a]\nswell = 1.2", "bad.toml:2: 'density_kg_m3' is missing"},
      {"[machine]\nmodel = 'gone.toml'", "bad.toml:3: cannot read 'gone.toml'"},
      {"[[heap]]\nsoil = 'sand'\nat_m = [50, 0]\nvolume_m3 = 1",
       "bad.toml:4: 'at_m' is off the site"},
      {"[[column]]\nsoil = 'sand'\nat_m = [0, 0]\nradius_m = 15\nheight_m = 90",
       "bad.toml:5: the column would hold"},
      {"[[expect]]\nchannel = 'soil.cut'\nmin = 1",
       "bad.toml:3: there is no channel 'soil.cut'; did you mean 'soil.cut_kg'?"},
      {"[[expect]]\nevent = 'colision'\nmax = 0", "bad.toml:3: 'event' must be one of"},
      {"[[expect]]\nchannel = 'time_s'\nmaks = 0",
       "bad.toml:4: unknown key 'maks'; did you mean 'max'?"},
      {"[machine]\nat_m = [90, 0]", "bad.toml:3: 'at_m' is off the site"},
      {"[machine]\nmodel = 'bad.toml'", "bad.toml:"},
      {"[site]\nsoil = 'loop.toml'", "in a loop"},
      {"[site]\nworld = 'empty.toml'", "'empty.toml' is empty"},
      {"[site]\nsoil = 'empty.toml'", "'empty.toml' is empty"},
      {"[site]\nterrain = 'empty.toml'", "is not a whole GeoTIFF"},
      {"[site]\nterrain = '.'", "it is not a file"},
      {"format = 2", "bad.toml:2: format 2 needs a later release"},
      {"title = 'cut sho", "bad.toml:2: "}};
  Workplace place;
  place.write("empty.toml", "");
  place.write("loop.toml", "base = 'loop.toml'");
  for (const BadScenario& bad : cases) {
    place.write("bad.toml", std::string("duration_s = 1\n") + bad.lines);
    const Outcome run = place.berm({"run", "bad.toml"});
    EXPECT_EQ(run.status, 2) << bad.lines;
    EXPECT_THAT(run.err, HasSubstr(bad.message));
    EXPECT_EQ(run.out, "");
  }
}

TEST(BadInput, OnTheCommandLineExitsTwo) {
  const std::vector<std::pair<Words, const char*>> cases{
      {{"run", "gone.toml"}, "cannot read 'gone.toml': no such file"},
      {{"run", "demonstraton"}, "did you mean 'demonstration'?"},
      {{"run", "sandbox"}, "would never end"},
      {{"run", "demonstration", "--set", "site.grain=1"}, "--set site.grain=1: unknown key"},
      {{"run", "demonstration", "--threads", "0"}, "--threads"},
      {{"run"}, "scenario is required"},
      {{"run", "empty.toml"}, "'empty.toml' is empty"},
      {{"run", "empty.berm"}, "'empty.berm' is not a recording"},
      {{"run", "circle.toml"}, "too many levels of symbolic links"},
      {{"run", std::string(300, 'a')}, "there is no scenario named"},
      {{"run", "empty.berm", "--from", "nan"}, "not a number of seconds"},
      {{"run", "demonstration", "--out", "empty.toml"}, "cannot make the folder"},
      {{"run", "demonstration", "--set", "=1"}, "KEY=VALUE"},
      {{"check", "circle.toml"}, "too many levels of symbolic links"},
      {{"check", ".", "--shard", "3/2"}, "--shard takes"},
      {{"spec", "empty.toml"}, "'empty.toml' is empty"},
      {{"report", "-o", "a.html"}, "name recordings"},
      {{"report", "empty.berm", "-o", "a.pdf"}, "must end in .html or .csv"},
      {{"report", "empty.berm", "-o", "a.html"}, "is not a recording"},
      {{"report", "nobody", "-o", "a.csv"}, "no recording, folder, trainee or class"},
      {{"report", "--class", "", "-o", "a.csv"}, "no class named"},
      {{"records", "prune", "--older-than", "-1"}, "--older-than"},
      {{"dig"}, "dig"},
      {{"bench", "nothing"}, "five-buckets"}};
  Workplace place;
  place.write("empty.toml", "");
  place.write("empty.berm", "");
  std::filesystem::create_symlink("circle.toml", place.path("circle.toml"));
  for (const auto& [arguments, message] : cases) {
    const Outcome run = place.berm(arguments);
    EXPECT_EQ(run.status, 2) << message;
    EXPECT_THAT(run.err, HasSubstr(message));
  }
}

TEST(BadInput, LeavesAnEarlierRunsResultsAlone) {
  Workplace place;
  place.write("a.toml", "duration_s = 1");
  ASSERT_EQ(place.berm({"run", "a.toml", "--out", "out"}).status, 0);
  const std::string before = place.read("out/recording.berm") + place.read("out/telemetry.csv");
  place.write("a.toml", "duration_s = 2\nexpect = [{channel = 'time', min = 0}]");
  EXPECT_EQ(place.berm({"run", "a.toml", "--out", "out"}).status, 2);
  EXPECT_TRUE(place.read("out/recording.berm") + place.read("out/telemetry.csv") == before);
}

}  // namespace
}  // namespace berm
