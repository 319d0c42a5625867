#include <gmock/gmock.h>

#include <locale>
#include <regex>

#include "scenarios/recording/playback.h"
#include "scenarios/simulation/results.h"
#include "scenarios/simulation/summary.h"
#include "tests/support/program.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using Files = std::map<std::string, std::string>;

const Files clean_job{
    {"job.toml", R"(site.terrain = "mätning 1.asc"
design.surface = "ritning å.xml"
machine = {}
script = [{do = "trace", file = "spakar.csv"}]
)"},
    {"mätning 1.asc",
     "ncols 2\nnrows 2\nxllcorner 1000.5\nyllcorner 2000\ncellsize 30.5\n1.25 2\n1 1.5\n"},
    {"mätning 1.prj", R"(LOCAL_CS["Yard",UNIT["Foot",0.3048]])"},
    {"ritning å.xml", R"(<?xml version="1.0"?>
<LandXML><Units><Imperial linearUnit="foot"/></Units><Surfaces><Surface name="Färdig"><Definition>
<Pnts><P id="1">2010 1010.5 0.5</P><P id="2">2010 1050 0.75</P><P id="3">2050 1050 1</P></Pnts>
<Faces><F>1 2 3</F></Faces></Definition></Surface></Surfaces></LandXML>
)"},
    {"spakar.csv", "time_s,boom,swing\n0,0.5,-0.25\n0.5,1,0\n"}};

/// The telemetry and the final ground of the job, with its files changed.
template <class Change>
std::string results_of(Change change) {
  Workplace place;
  for (const auto& [name, text] : clean_job) place.write("ett jobb/" + name, change(name, text));
  const Run run = open_run(place.path("ett jobb/job.toml"), {{"site.terrain_height_unit=ft"}});
  Telemetry telemetry(*run.simulation, place.path("telemetry.csv"));
  run_to_end(*run.simulation, run.next_commands);
  telemetry.finish();
  write_as_built(*run.simulation, place.path());
  return place.read("telemetry.csv") + place.read("terrain.tif");
}

std::string unchanged(const std::string& /*name*/, const std::string& text) { return text; }

TEST(Variations, ReadTheSameAsCleanFiles) {
  const std::string clean = results_of(unchanged);
  EXPECT_TRUE(clean == results_of([](const auto&, const std::string& text) {
                return "\xEF\xBB\xBF" + std::regex_replace(text, std::regex("\n"), "\r\n");
              }))
      << "as Notepad saves them";
  EXPECT_TRUE(clean == results_of([](const std::string& name, const std::string& text) {
                return name.ends_with(".xml") ? text : "\n" + text + "\n\n";
              }))
      << "with blank lines";
  EXPECT_TRUE(clean == results_of([](const std::string& name, std::string text) {
                if (name.ends_with(".csv")) std::ranges::replace(text, '\n', '\r');
                return text;
              }))
      << "as a Macintosh CSV";
  EXPECT_TRUE(clean == results_of([](const std::string& name, std::string text) {
                if (!name.ends_with(".csv") && !name.ends_with(".asc")) return text;
                std::ranges::replace(text, ',', ';');
                std::ranges::replace(text, '.', ',');
                return text;
              }))
      << "with semicolons and decimal commas";
}

TEST(Variations, ReadAndWriteTheSameInAProgramWithAGermanLocale) {
  const std::string clean = results_of(unchanged);
  Workplace place;
  ASSERT_EQ(place.run({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./commas"}).status, 0);
  setenv("LOCPATH", place.path().c_str(), 1);
  std::locale::global(std::locale("commas"));
  ASSERT_EQ(std::to_string(0.5), "0,500000");
  const std::string german = results_of(unchanged);
  std::locale::global(std::locale::classic());
  EXPECT_TRUE(german == clean);
}

}  // namespace
}  // namespace berm
