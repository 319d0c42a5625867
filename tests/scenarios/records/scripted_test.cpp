#include <gmock/gmock.h>

#include "tests/support/attempts.h"
#include "training/records/records.h"

namespace berm {
namespace {

using testing::HasSubstr;
using testing::Not;

class ScriptedRun : public testing::Test {
 protected:
  /// A script that earns full marks, written straight into a trainee's folder.
  ScriptedRun() {
    room_.write("lift.toml", R"(site.size_m = [20, 20]
      machine = {}
      script = [{do = "levers", swing = 1, for_s = 1.5}]
      exercise.goal = {channel = "swing.angle_deg", min = 1})");
    room_.berm({"records", "add", "Bo", "Cy", "--class", "Spring"});
    summary_ = room_.berm({"run", "lift.toml", "--json", "--out", "school/Bo"}).json();
  }

  std::string report_of(const std::string& subject, const std::string& file = "page.html") {
    EXPECT_EQ(room_.berm({"report", subject, "--plans", "-o", file}).status, 0);
    return room_.read(file);
  }

  void expect_in_no_record() {
    const std::vector<AttemptRecord> history = Records().history("Bo");
    const Assessment& result = history.at(0).assessment.value();
    EXPECT_EQ(result.score, 100);
    EXPECT_EQ(best_attempt(history, result.exercise, result.version, result.machine), nullptr);
    for (const char* subject : {"Spring", "Bo"}) {
      const std::string page = report_of(subject);
      for (const char* part : {"Attempts</small><b>0<", "Passed</small><b>0<", "1 scripted run"}) {
        EXPECT_THAT(page, HasSubstr(part)) << subject;
      }
      EXPECT_THAT(page, Not(HasSubstr("<sub>")));
    }
    EXPECT_THAT(report_of("Bo", "bo.csv"),
                testing::ContainsRegex("\nrecording,,,.*,does not count,.*,scripted,"));
    EXPECT_THAT(report_of("school/Bo/recording.berm"),
                testing::AllOf(HasSubstr("Scripted run"), HasSubstr("Does not count"),
                               Not(HasSubstr("<bdi>Bo"))));
    EXPECT_THAT(room_.berm({"records", "list", "Bo"}).out, HasSubstr("(scripted)"));
    EXPECT_THAT(room_.berm({"records"}).out, testing::ContainsRegex("Bo +Spring +0 attempts"));
  }

  Classroom room_;
  nlohmann::json summary_;
};

TEST_F(ScriptedRun, NeverCountsInATraineesRecordEvenOnceItIsPruned) {
  expect_in_no_record();
  ASSERT_EQ(Records().prune(std::time(nullptr) + 1).replays, 1);
  expect_in_no_record();
}

TEST_F(ScriptedRun, IsStillMarkedAsOneWhenItsLeversAreSimulatedAgain) {
  EXPECT_EQ(summary_.at("scripted"), true);
  EXPECT_THAT(room_.berm({"run", "school/Bo/recording.berm"}).out, HasSubstr("It was scripted"));
  const Outcome again =
      room_.berm({"run", "school/Bo/recording.berm", "--json", "--out", "school/Cy"});
  EXPECT_EQ(again.json().at("scripted"), true);
  EXPECT_EQ(Records().history("Cy").at(0).outcome(), "does not count");
}

TEST_F(ScriptedRun, IsWhatACopyOfATraineesOwnAttemptBecomes) {
  const std::string attempt = room_.attempt("Di", scored(90));
  EXPECT_EQ(room_.berm({"run", attempt, "--json", "--out", "school/Cy"}).json().at("scripted"),
            false);
  EXPECT_TRUE(Records().history("Cy").at(0).scripted);
  EXPECT_EQ(Records().history("Di").at(0).outcome(), "passed");
}

}  // namespace
}  // namespace berm
