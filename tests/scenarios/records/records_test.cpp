#include "training/records/records.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "io/folders.h"
#include "tests/support/attempts.h"
#include "tests/support/input_errors.h"
#include "training/records/trainee_names.h"

namespace berm {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Words trainee_list() {
  Words names;
  for (const Trainee& trainee : Records().trainees()) names.push_back(trainee.name);
  return names;
}

TEST(Records, FollowATraineeToAnySeatHoweverTheNameIsTyped) {
  const Classroom room;
  room.attempt("Åsa Öberg", scored(60));
  room.sit_at("second");
  room.attempt("  a\u030asa  öBERG ", scored(80));
  room.attempt("Bo", scored(90));
  EXPECT_THAT(trainee_list(), ElementsAre("Åsa Öberg", "Bo"));
  EXPECT_EQ(Records().history("ÅSA ÖBERG").size(), 2);
}

TEST(Records, KeepEveryNameAsTypedAndInsideTheFolder) {
  const Classroom room;
  for (const std::string& name : awkward_names) {
    const std::filesystem::path file = room.attempt(name, scored(75));
    EXPECT_EQ(std::filesystem::canonical(file).parent_path().parent_path(),
              std::filesystem::canonical(room.path("school")));
    EXPECT_EQ(Records().history(name).size(), 1) << name;
  }
  EXPECT_THAT(trainee_list(), testing::UnorderedElementsAreArray(awkward_names));
  for (const std::string& bad :
       {std::string(" "), std::string("a\x01"), std::string("\xFF"), std::string(65, 'a')}) {
    EXPECT_THAT(input_error_of([&] { Records().add(bad); }), HasSubstr("a name "));
  }
}

TEST(Records, GiveAnyTextAFileNameThatIsSafeAndReadsBack) {
  EXPECT_TRUE(rc::check([](const std::string& name) {
    const std::string file = name_to_file(name);
    RC_ASSERT(name_from_file(file) == name);
    RC_ASSERT(file.find_first_of(std::string("/\\:*?\"<>|=\n\0", 12)) == std::string::npos);
    RC_ASSERT(!file.starts_with('.') && !file.ends_with('.'));
  }));
}

TEST(Records, TakeABestOnlyFromOneVersionAndMachineAndNeverWithACaveat) {
  const Classroom room;
  std::vector<Assessment> results(6, scored(99));
  results[0].score = 74;
  results[1].score = 81;
  results[2].caveats = {"rewound"};
  results[3].version = "second";
  results[4].machine = "excavator-5t";
  results[5].goal_reached = false;
  for (const Assessment& result : results) room.attempt("Bo", result);
  const std::vector<AttemptRecord> history = Records().history("Bo");
  EXPECT_EQ(best_attempt(history, "trench", "first", "excavator-22t")->assessment->score, 81);
  EXPECT_EQ(best_attempt(history, "trench", "third", "excavator-22t"), nullptr);
}

TEST(Records, FindAFolderOfBareRecordings) {
  const Classroom room;
  for (const char* trainee : {"Pat O'Brien Jr.", "Bo"}) {
    std::filesystem::create_directories(room.path("school/") + trainee);
    room.record(room.path("school/") + trainee + "/2026-12-01-090000-sandbox.berm", scored(50));
  }
  room.attempt("Pat O'Brien Jr.", scored(90));
  EXPECT_EQ(entries_of(room.path("school")).size(), 3) << "two trainees and the folder's mark";
  Records().rename("Bo", "Pat O'Brien Jr.", true);
  EXPECT_EQ(Records().history("Pat O'Brien Jr.").size(), 3) << "two files had the same name";
}

TEST(Records, AreKeptFromTheCommandLine) {
  Classroom room;
  const auto records = [&](Words arguments) {
    arguments.insert(arguments.begin(), "records");
    return room.berm(arguments);
  };
  const std::string misfiled = room.attempt("Bo", scored(40)).stem();
  room.attempt("Bo", scored(90));
  room.attempt("Bo", scored(72));
  ASSERT_EQ(records({"add", "Cy", "Di", "--class", "Spring"}).status, 0);
  ASSERT_EQ(records({"class", "spring", "bo"}).status, 0);
  EXPECT_THAT(Records().classes(), ElementsAre("Spring"));
  ASSERT_EQ(records({"reassign", "Bo", misfiled.substr(misfiled.size() - 8), "Cy"}).status, 0);
  EXPECT_EQ(Records().history("Cy").at(0).assessment->score, 40);

  EXPECT_THAT(records({"rename", "Bo", "cy"}).err, HasSubstr("already a trainee"));
  ASSERT_EQ(records({"rename", "Bo", "Bo/Berg"}).status, 0);
  EXPECT_EQ(Records().find("Bo/Berg").class_name, "Spring");

  EXPECT_THAT(records({"prune", "--older-than", "1"}).out, HasSubstr("Deleted 0 replays"));
  EXPECT_THAT(records({"prune", "--older-than", "0"}).out, HasSubstr("Deleted 1 replay"));
  const std::vector<AttemptRecord> history = Records().history("Bo/Berg");
  ASSERT_EQ(history.size(), 2);
  for (const AttemptRecord& attempt : history) {
    EXPECT_EQ(attempt.has_replay, attempt.assessment->score == 90);
  }
  EXPECT_THAT(records({"list", "Bo/Berg"}).out, testing::ContainsRegex("72  passed .*pruned"));

  room.write("school/Cy/letter.txt", "not Berm's");
  EXPECT_EQ(records({"delete", "Cy"}).status, 2);
  EXPECT_EQ(Records().history("Cy").size(), 1);
  ASSERT_EQ(records({"delete", "Cy", "--yes"}).status, 0);
  EXPECT_THAT(trainee_list(), ElementsAre("Bo/Berg", "Di"));
  EXPECT_EQ(entries_of(room.path("school/Cy")).size(), 1);
  EXPECT_THAT(records({"list", "Dy"}).err, HasSubstr("did you mean 'Di'?"));
}

TEST(Records, ReadTheRecordingIfItsScoreFileIsDamagedAndSayIfBothAre) {
  Classroom room;
  const std::filesystem::path file = room.attempt("Bo", scored(77));
  room.write(std::filesystem::path(file).replace_extension(".score.json"), R"({"format": 1, "ti)");
  EXPECT_EQ(Records().history("Bo").at(0).assessment->score, 77);
  std::filesystem::resize_file(file, 100);
  EXPECT_EQ(Records().history("Bo").at(0).outcome(), "damaged");
  EXPECT_EQ(Records().prune(std::time(nullptr) + 1).replays, 0);
}

}  // namespace
}  // namespace berm
