#include <gmock/gmock.h>

#include <regex>

#include "io/folders.h"
#include "scenarios/recording/recording.h"
#include "scenarios/recording/stored_setting.h"
#include "tests/support/attempts.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using testing::HasSubstr;
using testing::Not;

/// An exercise that names files in every way, in folders whose names all hold "secret".
void write_scattered_job(Workplace& place) {
  const auto write = [&](const std::string& name, const std::string& text) {
    place.write(name, std::regex_replace(text, std::regex("ROOT/"), place.path()));
  };
  write("secret-job/lesson.toml", R"(# terrain = "ROOT/secret-old/ground.asc"
    script = [{do = "trace", file = 'secret-levers/a.csv'}]
    expect = [{channel = "time_s", min = 0}]
    design.surface = "ROOT/secret-gone/design.asc"
    [site]
    terrain = """ROOT/secret-surveys/ground.asc"""
    layer = [{soil = "soil.toml", thickness_m = 0.1},
             {soil = "ROOT/secret-soils/soil.toml", thickness_m = 0.1},
             {soil = "../secret-more/soil.toml", thickness_m = 0.1}, {soil = "loam"}]
    [machine]
    [exercise]
    rulebook = "site"
    goal = {channel = "time_s", min = 0.2})");
  write("secret-job/secret-levers/a.csv", "time_s,boom\n0,0\n0.3,1\n");
  write("secret-job/soil.toml", "base = 'clay'\ncohesion_kpa = 11");
  write("secret-soils/soil.toml", "base = 'base.toml'");
  write("secret-soils/base.toml", "base = 'clay'\ncohesion_kpa = 12");
  write("secret-more/soil.toml", "base = 'base.toml'");
  write("secret-more/base.toml", "base = 'own'\ncohesion_kpa = 13");
  write("secret-home/soils/own.toml", "base = 'sand'");
  write("secret-more/deep.toml", "base = 'ROOT/secret-soils/soil.toml'\ncohesion_kpa = 14");
  const std::string header = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 12\n";
  write("secret-surveys/ground.asc", header + "1 1.2\n1 1.1");
  write("secret-surveys/design.asc", header + "0 0\n0 0");
  place.environment["BERM_HOME"] = place.path("secret-home");
}

void expect_no_folders(const Workplace& place, const std::string& text) {
  for (const std::string& folder : {std::string("secret"), place.path(), data_folder().string()}) {
    EXPECT_EQ(text.find(folder), std::string::npos)
        << text.substr(std::min(text.find(folder), text.size()), 80);
  }
}

TEST(Portable, RecordingsNameNoFolderAndNeedNoOtherFile) {
  Workplace place;
  write_scattered_job(place);
  const Outcome first = place.berm({"run", place.path("secret-job/lesson.toml"), "--json", "--out",
                                    "out", "--set", "design.surface=secret-surveys/design.asc",
                                    "--set", "site.layer.3={soil = 'secret-more/deep.toml'}"});
  ASSERT_LT(first.status, 2) << first.err;
  EXPECT_THAT(first.out, HasSubstr("design.asc")) << "the caveat still names the file";
  EXPECT_EQ(first.json().at("expectations").at(0).at("where"), "lesson.toml:3");
  for (const std::filesystem::path& entry : entries_of(place.path())) {
    if (entry.filename() != "out") std::filesystem::remove_all(entry);
  }

  // The second is a recording of a recording.
  for (const auto& [from, to] : {std::pair("out", "second"), std::pair("second", "third")}) {
    const std::string path = place.path(from + std::string("/recording.berm"));
    const Recording recording(path);
    expect_no_folders(place, place.read(path));
    expect_no_folders(place, pack_inputs(recording.inputs()) + pack_scene(recording.scene()));
    expect_no_folders(place, recording.checkpoint(0).state);
    expect_no_folders(place, place.read(from + std::string("/summary.json")));
    std::vector<double> cohesions_kpa;
    const Scenario kept = reload_scenario(recording.inputs(), 1);
    cohesions_kpa.reserve(kept.world.site.soils.size());
    for (const Soil& soil : kept.world.site.soils) {
      cohesions_kpa.push_back(soil.cohesion_kpa);
    }
    EXPECT_THAT(cohesions_kpa, testing::ElementsAre(11, 12, 13, 14));

    const auto again = place.berm({"run", path, "--json", "--out", to}).json();
    for (const char* key : {"state_hash", "title", "expectations", "channels"}) {
      EXPECT_EQ(again.at(key), first.json().at(key)) << key;
    }
    EXPECT_EQ(again.at("assessment").at("version"), first.json().at("assessment").at("version"));
  }
}

TEST(Portable, ReportsNameADamagedFileWithoutItsFolders) {
  Classroom room;
  room.attempt("Bo", scored(80));
  room.write("school/Bo/broken.berm", "not a recording");
  const Outcome report = room.berm({"report", "--trainee", "Bo", "-o", "bo.html"});
  EXPECT_THAT(report.err, HasSubstr(room.path("school/Bo/broken.berm")));
  EXPECT_THAT(room.read("bo.html"), HasSubstr("broken.berm"));
  EXPECT_THAT(room.read("bo.html"), Not(HasSubstr("school")));
}

}  // namespace
}  // namespace berm
