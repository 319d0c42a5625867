#include <gmock/gmock.h>

#include "tests/support/as_built.h"
#include "tests/support/attempts.h"
#include "tests/support/scenarios.h"
#include "training/records/records.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using testing::HasSubstr;
using testing::Not;

/// One bucket from a trench that is 0.3 m deep by design, with a rule that it cannot help breaking.
const std::string small_exercise = R"(
[design]
tolerance_m = 0.08
line_tolerance_m = 0.1
trench = [{from_m = [8, 0], to_m = [4, 0], width_m = 1.2, depth_m = 0.3}]
[exercise]
briefing = "Dig."
time_limit_s = 100
goal = {channel = "truck.load_kg", min = 500}
[[rule]]
title = "Loaded <b>at all</b>"
channel = "truck.load_kg"
max = 100
deduct = 4
advice = "Leave it & go home."
)";

double figure_in(const std::string& page, const std::string& id) {
  return std::stod(page.substr(page.find('>', page.find("id=\"" + id + '"')) + 1, 20));
}

int count_of(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

std::string report_of(Workplace& place, Words arguments, const std::string& file = "report.html") {
  arguments.insert(arguments.begin(), {"report", "--plans", "-o", file});
  const Outcome report = place.berm(arguments);
  EXPECT_EQ(report.status, 0) << report.err;
  return place.read(file);
}

/// As RFC 4180 has it.
std::vector<Words> rows_of(const std::string& csv) {
  std::vector<Words> rows(1, Words(1));
  bool quoted = false;
  for (std::size_t i = 0; i < csv.size(); ++i) {
    if (quoted && csv[i] == '"' && csv[i + 1] == '"') {
      rows.back().back() += csv[++i];
    } else if (csv[i] == '"') {
      quoted = !quoted;
    } else if (!quoted && csv[i] == ',') {
      rows.back().emplace_back();
    } else if (!quoted && csv[i] == '\r') {
      if (++i + 1 < csv.size()) rows.emplace_back(1);
    } else {
      rows.back().back() += csv[i];
    }
  }
  return rows;
}

TEST(Debrief, HasTheVolumesAndGradeOfTheExportedTerrainAndEveryPart) {
  Workplace place;
  place.write("job.toml", one_bucket + small_exercise);
  const Outcome run =
      place.berm({"run", "job.toml", "--json", "--out", "out", "--set", "site.slope_deg=2"});
  const std::string page = report_of(place, {"out/recording.berm"});

  const Raster terrain(place.path("out/terrain.tif"));
  std::map<std::string, double> sums;
  const double cell_m2 = terrain.map[1] * terrain.map[1];
  for (int i = 0; i < std::ssize(terrain.values); ++i) {
    const int row = i / terrain.columns;
    const double x = terrain.map[0] + (i % terrain.columns + 0.5) * terrain.map[1];
    const double y = terrain.map[3] + (row + 0.5) * terrain.map[5];
    const double rise_m = terrain.values[i] - x * std::tan(radians(2));
    sums[rise_m > 0 ? "raised_m3" : "lowered_m3"] += std::abs(rise_m) * cell_m2;
    if (x < 4 || x > 8 || std::abs(y) > 0.6) continue;
    sums[rise_m > -0.3 ? "high_m3" : "low_m3"] += std::abs(rise_m + 0.3) * cell_m2;
    if (x < 4.1 || x > 7.9 || std::abs(y) > 0.5) continue;
    sums["on_grade"] += std::abs(rise_m + 0.3) <= 0.08 ? 100 * cell_m2 / (3.8 * 1.0) : 0;
  }
  ASSERT_EQ(sums.size(), 5);
  for (const auto& [id, sum] : sums) {
    EXPECT_GT(sum, 0.02) << id;
    // The last place printed; and of grade, the two cells that 1/8 mm in the recording may tip.
    EXPECT_NEAR(figure_in(page, id), sum, id == "on_grade" ? 0.6 : 0.006) << id;
  }

  const std::string score = std::to_string(static_cast<int>(run.json().at("score").get<double>()));
  for (const std::string& part :
       Words{"<b>" + score + "</b>", "Does not count", "changed with --set", "Pass mark 70",
             "Loaded &lt;b&gt;at all", "Leave it &amp; go home.", "The site from above",
             "Map of cut and fill", "Section A", "The time of each cycle", "Practise next"}) {
    EXPECT_THAT(page, HasSubstr(part));
  }
  EXPECT_THAT(page, Not(HasSubstr("://"))) << "it must need no network";
}

TEST(Debrief, TellsOfARunThatWasNotScoredOrWasCutShort) {
  Workplace place;
  place.write("cut.toml", blade_cut);
  place.berm({"run", "cut.toml", "--out", "out"});
  const std::string plain = report_of(place, {"out"});
  for (const char* part : {"Not scored", "Bank cut", "Map of cut and fill"})
    EXPECT_THAT(plain, HasSubstr(part));

  {
    Simulation simulation(load_scenario(place.write("job.toml", one_bucket + small_exercise)));
    Recorder recorder(simulation, place.path("crashed.berm"), RecordingKind::attempt);
    Commands remark;
    remark.events.push_back({0, "note", "<i>Look round</i>"});
    while (simulation.now() < steps(2.5)) simulation.step(std::exchange(remark, {}));
  }
  const std::string cut = report_of(place, {"crashed.berm"});
  for (const char* part : {"stops at 0:02", "Does not count", "&lt;i&gt;Look round"})
    EXPECT_THAT(cut, HasSubstr(part));
  EXPECT_THAT(report_of(place, {"crashed.berm"}, "a.csv"), HasSubstr("cut short"));
}

TEST(Reports, KeepNamesAndNotesAsText) {
  Classroom room;
  const std::string& markup = awkward_names[0];
  std::filesystem::path first;
  for (const std::string& name : awkward_names) {
    Assessment result = scored(80);
    result.title = markup;
    result.notes = {{0, name + "\nand more"}};
    result.deductions = {{markup, Skill::safety, 0, 20, false, markup, markup}};
    result.practise = {{markup, markup, markup}};
    const std::filesystem::path file = room.attempt(name, result);
    if (first.empty()) first = file;
    Records().set_class(name, markup);
  }
  for (const Words& subject : {Words{"--class", markup}, Words{markup}, Words{first}}) {
    const std::string page = report_of(room, subject);
    EXPECT_THAT(page, Not(HasSubstr("<script")));
    EXPECT_THAT(page, HasSubstr("&lt;script&gt;alert(1)"));
  }
  EXPECT_THAT(report_of(room, {"school"}), HasSubstr("{{title}} &amp;amp; 山田"));

  const std::vector<Words> rows = rows_of(report_of(room, {"--class", markup}, "class.csv"));
  const auto column = [&](const char* name) {
    return std::ranges::find(rows[0], name) - rows[0].begin();
  };
  Words names;
  for (const Words& row : std::span(rows).subspan(1)) {
    ASSERT_EQ(row.size(), rows[0].size());
    for (const std::string& field : row) EXPECT_NE(field.find_first_of("=+@"), 0) << field;
    const std::string& name = row[column("trainee")];
    EXPECT_EQ(row[column("notes")], name + "\nand more");
    names.push_back(name.substr(name.starts_with("'=") ? 1 : 0));
  }
  EXPECT_THAT(names, testing::UnorderedElementsAreArray(awkward_names));
}

TEST(Reports, CompareOnlyLikeWithLikeAndOutliveTheReplays) {
  Classroom room;
  std::vector<Assessment> results{scored(55), scored(78), scored(97), scored(64)};
  results[2].caveats = {"rewound"};
  results[3].version = "second";
  const std::filesystem::path first = room.attempt("Bo", results[0]);
  for (const Assessment& result : std::span(results).subspan(1)) room.attempt("Bo", result);
  room.berm({"records", "add", "Bo", "Cy", "--class", "Spring"});
  const std::string page = report_of(room, {"Spring"});
  EXPECT_THAT(page, HasSubstr(R"(good">78<sub>2</sub>)"));
  EXPECT_THAT(page, HasSubstr(R"(short">64<sub>1</sub>)"));
  EXPECT_EQ(count_of(page, "<sub>"), 2);
  EXPECT_THAT(page, HasSubstr("<td>Cy</td>"));

  ASSERT_EQ(Records().prune(std::time(nullptr) + 1).replays, 2);
  EXPECT_EQ(report_of(room, {"Spring"}), page);
  EXPECT_THAT(report_of(room, {first}), HasSubstr("<b>55</b>"));

  room.write("school/Bo/torn.berm", "SQLite");
  const Outcome report = room.berm({"report", "school", "school/Bo", "-o", "all.csv"});
  EXPECT_EQ(report.out, "all.csv: 5 attempts\n");
  EXPECT_THAT(report.err, HasSubstr("torn.berm"));
}

}  // namespace
}  // namespace berm
