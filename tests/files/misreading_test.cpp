#include <fmt/core.h>
#include <gmock/gmock.h>

#include "scenarios/script/trace_file.h"
#include "tests/support/attempts.h"
#include "tests/support/input_errors.h"
#include "vehicles/kinds/excavator/excavator_spec.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm {
namespace {

using testing::HasSubstr;

TEST(TraceHeadings, MayBeMixedAndHaveRemarksBesideThem) {
  for (const char* text : {
           "time_s,lever.boom,swing\n0,0,0\n2,0.5,-1\n",
           "Lever.Swing,time_s,BOOM,tip.x_m,horn\n0,0,0,7,0\n-1,2,0.5,8,1\n",
           "time_s,boom,swing,notes\n0,0,0,1\n2,0.5,-1,2\n",
           "time_s,boom,swing,Bemerkung\n0,0,0,los\n,,,nur Text\n2,0.5,-1\n",
           "what,time_s,boom,swing\n\"up, then\nright\",0,0,0\na 6\" pipe,2,0.5,-1\n",
           "time_s,boom,why boom,swing\n0,0,to lift,0\n2,0.5,,-1\n",
           ",time_s,boom,swing\n0,0,0,0\n1,2,0.5,-1\n",
       }) {
    const LeverTrace trace =
        read_lever_trace({"levers.csv", text}, excavator_setup({}, {}).lever_names());
    EXPECT_EQ(trace.length, 120) << text;
    EXPECT_EQ(trace.at(1), levers_at({.boom = 0.25, .swing = -0.5})) << text;
  }
  EXPECT_EQ(
      read_lever_trace({"a.csv", "time_s,Left track\n0,1\n"}, excavator_setup({}, {}).lever_names())
          .at(0)[Function::left_track],
      1);
}

TEST(TraceHeadings, ThatMayBeALeverAreNeverPassedOver) {
  const auto refusal = [](const std::string& text) {
    return input_error_of(
        [&] { read_lever_trace({"a.csv", text}, excavator_setup({}, {}).lever_names()); });
  };
  for (const std::string first : {"boom", "lever.boom"}) {
    for (const std::string second :
         {"swnig", "lever.swnig", "lver.swing", "joystick.swing", "swing (%)", "slew"}) {
      for (const std::string value : {"1", "50%"}) {
        EXPECT_THAT(refusal(fmt::format("A title\ntime_s,{},{}\n0,0,{}", first, second, value)),
                    HasSubstr("a.csv:2: there is no lever '" + second));
      }
    }
  }
  EXPECT_THAT(refusal("time_s,swnig\n0,left"), HasSubstr("did you mean 'swing'"));
  EXPECT_THAT(refusal("time_s,boom,\n0,0,1"), HasSubstr("has no heading"));
  EXPECT_THAT(refusal("time_s,boom,lever.boom\n0,0,1"), HasSubstr("'boom' heads two columns"));
  EXPECT_THAT(refusal("time_s,boom,note\n0,0,\"up\n1,1,\n2,0,down\"\n"),
              HasSubstr("a.csv:2: a quotation mark"));
}

/// Of ASCII text.
std::string as_utf16(const std::string& text, bool big_endian, bool marked) {
  std::string wide = !marked ? "" : big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char letter : text)
    wide += big_endian ? std::string{0, letter} : std::string{letter, 0};
  return wide;
}

TEST(Utf16, IsReadOrNamedInEveryTextInput) {
  Workplace place;
  const std::map<std::string, std::string> job{
      {"job.toml", R"(site = {terrain = "ground.asc", soil = "soil.toml"}
         design.surface = "design.xml"
         machine = {}
         script = [{do = "trace", file = "levers.csv"}]
         expect = [{channel = "design.cut_m3", min = 49.5, max = 50.5}])"},
      {"soil.toml", "base = 'clay'"},
      {"levers.csv", "time_s\tboom\n0\t0\n0.1\t1\n"},
      {"ground.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\n1 1\n1 1\n"},
      {"ground.prj", R"(LOCAL_CS["Yard",UNIT["Metre",1]])"},
      {"design.xml", R"(<?xml version="1.0"?><LandXML><Units><Metric linearUnit="meter"/></Units>
         <Surfaces><Surface><Definition><Pnts><P id="1">0 0 0</P><P id="2">0 10 0</P>
         <P id="3">10 0 0</P></Pnts><Faces><F>1 2 3</F></Faces></Definition></Surface></Surfaces>
         </LandXML>)"}};
  for (const auto& [name, text] : job) place.write(name, text);
  for (const auto& [name, text] : job) {
    for (const auto& [big_endian, marked] :
         {std::pair(false, true), {true, true}, {false, false}}) {
      place.write(name, as_utf16(text, big_endian, marked));
      const Outcome run = place.berm({"run", "job.toml"});
      EXPECT_EQ(run.status, name == "design.xml" ? 0 : 2) << name;
      if (run.status != 0) {
        EXPECT_THAT(run.err, HasSubstr(name + "' is saved as UTF-16"));
      }
    }
    place.write(name, text);
  }
  place.write("job.baseline.json", as_utf16("{}", false, true));
  EXPECT_THAT(place.berm({"check", "job.toml"}).err, HasSubstr("UTF-16"));
  place.write("home/records/Bo/trainee.json", as_utf16(R"({"class": "A"})", false, true));
  EXPECT_THAT(place.berm({"records"}).err, HasSubstr("UTF-16"));
}

}  // namespace
}  // namespace berm
