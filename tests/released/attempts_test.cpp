#include <gmock/gmock.h>

#include <regex>
#include <sstream>

#include "tests/released/shown.h"
#include "tests/support/attempts.h"
#include "tests/support/released.h"
#include "training/records/records.h"
#include "training/runs/open.h"

namespace berm {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string start_up_attempt = "home/records/Trainee 1/2027-01-02-183208-start-up-355daf7b";
const std::string controls_attempt = "home/records/Trainee 1/2027-01-02-183317-controls-18468301";
const std::string trench_attempt = "home/records/Trainee 1/2027-01-02-183511-trench-6b893857";
const std::string pruned_attempt = "home/records/Élève 2/2027-01-02-184227-services-6444d0aa";

/// By heading, so that a later release may add columns. No field of these files holds a comma.
std::map<std::string, Words> columns_of(const std::string& csv) {
  std::map<std::string, Words> columns;
  std::istringstream lines(std::regex_replace(csv, std::regex("\r"), ""));
  Words headings;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream text(line + ',');
    Words fields;
    for (std::string field; std::getline(text, field, ',');) fields.push_back(field);
    for (std::size_t i = 0; i < headings.size(); ++i) columns[headings[i]].push_back(fields.at(i));
    if (headings.empty()) headings = fields;
  }
  return columns;
}

void expect_released_table(ReleasedFiles& files) {
  ASSERT_EQ(files.berm({"report", "home/records", "-o", "again.csv"}).status, 0);
  auto now = columns_of(files.read("again.csv"));
  const auto released = columns_of(files.read("records.csv"));
  ASSERT_THAT(released.at("score"), ElementsAre("77", "100", "0", "0"));
  for (const auto& [heading, column] : released) EXPECT_EQ(now[heading], column) << heading;
}

std::string debrief_of(ReleasedFiles& files, const std::string& attempt) {
  const Outcome report = files.berm({"report", attempt + ".berm", "--plans", "-o", "page.html"});
  EXPECT_EQ(report.status, 0) << report.err;
  return files.read("page.html");
}

double figure_in(const std::string& page, const std::string& id) {
  const std::string before = "id=\"" + id + "\">";
  return std::stod(page.substr(page.find(before) + before.size()));
}

TEST(ReleasedAttempts, GiveTheSameTableFromTheirScoreFilesAndFromTheirRecordings) {
  ReleasedFiles files;
  expect_released_table(files);
  for (const std::string& attempt : {start_up_attempt, controls_attempt, trench_attempt}) {
    ASSERT_TRUE(std::filesystem::remove(files.path(attempt + ".score.json")));
  }
  expect_released_table(files);
}

TEST(ReleasedAttempts, AreInTheirTraineesHistoriesWithTheirDeductions) {
  const ReleasedFiles files;
  EXPECT_EQ(Records().members("Monday").size(), 2);
  const std::vector<AttemptRecord> history = Records().history("Trainee 1");
  ASSERT_EQ(history.size(), 3);
  EXPECT_EQ(best_attempt(history, "controls", "1ed265a6", "excavator-22t"), &history[1]);

  const Assessment& trench = history[0].assessment.value();
  std::vector<double> points(trench.deductions.size());
  std::ranges::transform(trench.deductions, points.begin(), &Deduction::points);
  EXPECT_THAT(points, ElementsAre(8, 2, 2, 2, 10, 10, 6.3, 4.7, 20, 35));
  EXPECT_EQ(trench.deductions[0].rule, "Lifted the tracks");
  EXPECT_EQ(trench.deductions[0].detail, "0.43 m, against a limit of 0.2");
  EXPECT_EQ(trench.deductions[1].skill, Skill::handling);
  EXPECT_NEAR(trench.deductions[1].time_s, 21.57, 0.01);
  EXPECT_EQ(trench.cycles.at(0).payload_kg, 2315.97);

  const AttemptRecord pruned = Records().history("élève 2").at(0);
  EXPECT_FALSE(pruned.has_replay);
  EXPECT_TRUE(pruned.assessment.value().deductions.at(0).fails);
}

TEST(ReleasedAttempts, HaveDebriefsWithAllThatTheirScoreFilesSay) {
  ReleasedFiles files;
  for (const auto& [attempt, verdict] : {std::pair(start_up_attempt, "77</b><strong>Not passed"),
                                         std::pair(controls_attempt, "100</b><strong>Passed"),
                                         std::pair(trench_attempt, ">0</b><strong>Not passed"),
                                         std::pair(pruned_attempt, ">0</b><strong>Not passed")}) {
    SCOPED_TRACE(attempt);
    const std::string page = debrief_of(files, attempt);
    EXPECT_THAT(page, HasSubstr(verdict));
    EXPECT_THAT(page, Not(HasSubstr("cannot read the scenario")));
    const auto stored = nlohmann::json::parse(files.read(attempt + ".score.json")).at("assessment");
    EXPECT_THAT(page, HasSubstr(stored.at("version")));
    for (const auto& deduction : stored.at("deductions")) {
      EXPECT_THAT(page, HasSubstr(deduction.at("rule")));
      EXPECT_THAT(page, HasSubstr(deduction.at("detail")));
    }
  }
}

TEST(ReleasedAttempts, KeepTheirScoresApartFromThoseAtThePresentVersions) {
  Classroom room;
  std::filesystem::copy(BERM_SOURCE "/tests/released/0.1.0/home/records", room.path("school"),
                        std::filesystem::copy_options::recursive);
  const Scenario controls = load_scenario("controls");
  Assessment present = scored(62);
  present.exercise = "controls";
  present.title = controls.title;
  present.version = controls.exercise.value().version;
  const std::string latest = room.attempt("Trainee 1", present);
  const auto page_of = [&](const std::string& subject) {
    EXPECT_EQ(room.berm({"report", subject, "--plans", "-o", "page.html"}).status, 0);
    return room.read("page.html");
  };

  const std::string page = page_of("Monday");
  const std::size_t second_table = page.find("At earlier versions");
  ASSERT_NE(second_table, std::string::npos);
  EXPECT_THAT(page.substr(0, second_table),
              HasSubstr(R"(<td>Trainee 1</td><td class="cell short">62<sub>1</sub></td>)"
                        R"(<td class="cell"><strong>0</strong>)"));
  for (const char* cell : {"short\">77<sub>1", "good\">100<sub>1", "short\">0<sub>1"}) {
    EXPECT_THAT(page.substr(second_table), HasSubstr(cell));
  }
  EXPECT_THAT(page.substr(second_table), Not(HasSubstr("62<sub>")));

  EXPECT_THAT(page_of(latest), Not(HasSubstr("earlier version")));
  EXPECT_THAT(page_of("Élève 2"), HasSubstr("earlier version"));
  EXPECT_THAT(page_of("school/Trainee 1/2027-01-02-183317-controls-18468301.berm"),
              testing::AllOf(HasSubstr("earlier version"), HasSubstr("100</b><strong>Passed")));
  const std::string list = room.berm({"records", "list", "Trainee 1"}).out;
  EXPECT_THAT(list, testing::ContainsRegex("100  passed [^\n]*earlier version"));
  EXPECT_THAT(list, testing::ContainsRegex("62  not passed [^(\n]*\n"));
}

TEST(ReleasedAttempts, AreStillComparedWithTheirOwnDesignAndPar) {
  ReleasedFiles files;
  const std::string page = debrief_of(files, trench_attempt);
  EXPECT_NEAR(figure_in(page, "high_m3"), 6.2635, 0.01) << "design.cut_m3, in records.csv";
  EXPECT_THAT(page, HasSubstr("The expert scored"));
}

TEST(ReleasedAttempts, PlayToTheirEndWithTheBucketWhereTheirChannelsSay) {
  const ReleasedFiles files;
  for (const auto& [attempt, last] :
       {std::pair(start_up_attempt, 2939), std::pair(controls_attempt, 4128),
        std::pair(trench_attempt, 2422)}) {
    const auto replay = open_playback(files.path(attempt + ".berm"), {});
    EXPECT_EQ(replay->last_step(), last);
    for (Step step = 0; step < last; step += 300) {
      EXPECT_LT(Shown(*replay, step).tip_error_m(), 0.001) << attempt << " at step " << step;
    }
  }
  const auto trench = open_playback(files.path(trench_attempt + ".berm"), {});
  const Shown end(*trench, 2422);
  EXPECT_NEAR(end["design.cut_m3"], 6.2635, 1e-4);
  EXPECT_EQ(std::ranges::count(*end.frame.events, "end-stop", &Event::kind), 3);
}

// The trench is left out: its levers were worked blind in the soil, where a last bit soon grows.
TEST(ReleasedAttempts, EarnTheSameMarksWhenTheirLeversAreSimulatedAgain) {
  ReleasedFiles files;
  for (const std::string& attempt : {start_up_attempt, controls_attempt}) {
    SCOPED_TRACE(attempt);
    const auto stored = nlohmann::json::parse(files.read(attempt + ".score.json")).at("assessment");
    auto again = files.berm({"run", attempt + ".berm", "--json"}).json().at("assessment");
    // The drill drops the bucket, and how far that sinks is up to the soil, as in the trench.
    for (const nlohmann::json& deduction :
         std::exchange(again["deductions"], nlohmann::json::array())) {
      if (deduction["rule"] != "Dug into the ground") {
        again["deductions"].push_back(deduction);
        continue;
      }
      again["score"] = again["score"].get<double>() + deduction["points"].get<double>();
    }
    for (const char* key : {"score", "goal_reached", "exercise", "version", "seed"}) {
      EXPECT_EQ(again.at(key), stored.at(key)) << key;
    }
    ASSERT_EQ(again.at("deductions").size(), stored.at("deductions").size());
    for (std::size_t i = 0; i < stored.at("deductions").size(); ++i) {
      EXPECT_EQ(again["deductions"][i]["rule"], stored["deductions"][i]["rule"]);
      EXPECT_NEAR(again["deductions"][i]["time_s"], stored["deductions"][i]["time_s"], 0.5);
    }
  }
}

}  // namespace
}  // namespace berm
