#include <gmock/gmock.h>

#include <thread>

#include "tests/support/attempts.h"
#include "training/records/records.h"

namespace berm {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

/// Leaves it in the outbox of the seat, as if the records were out of reach.
void leave_waiting(const Classroom& room, const std::string& trainee, double score) {
  const AttemptSlot slot(trainee, "trench");
  room.record(slot.path(), scored(score));
  fs::permissions(slot.path(), fs::perms::owner_read | fs::perms::owner_write);
}

Outcome with_closed_umask(Classroom& room, const std::string& arguments) {
  return room.run({"sh", "-c", "umask 077; exec \"$0\" " + arguments, BERM_PROGRAM});
}

/// Of a folder and all within it. Returns how many files there are.
int expect_modes(const fs::path& folder, int of_folders, int of_files) {
  EXPECT_EQ(fs::status(folder).permissions(), static_cast<fs::perms>(of_folders)) << folder;
  int files = 0;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (entry.is_directory()) {
      files += expect_modes(entry, of_folders, of_files);
    } else {
      EXPECT_EQ(entry.status().permissions(), static_cast<fs::perms>(of_files)) << entry;
      ++files;
    }
  }
  return files;
}

std::vector<double> scores_by(const std::string& trainee) {
  std::vector<double> scores;
  for (const AttemptRecord& attempt : Records().history(trainee)) {
    if (!attempt.waiting) scores.push_back(attempt.assessment.value().score);
  }
  std::ranges::sort(scores);
  return scores;
}

/// Times of files are only as fine as the kernel's tick.
void let_time_pass() { std::this_thread::sleep_for(std::chrono::milliseconds(20)); }

TEST(Shares, ThatRefuseModesTakeAttemptsThatAnyoneCanRead) {
  Classroom room;
  leave_waiting(room, "Bo", 80);
  room.environment["LD_PRELOAD"] = BERM_SHARE_WITHOUT_MODES;
  room.environment["ASAN_OPTIONS"] = "verify_asan_link_order=0";
  ASSERT_NE(room.run({"chmod", "644", "idle.toml"}).status, 0) << "the mock is not in force";
  const Outcome delivery = with_closed_umask(room, "records deliver");
  EXPECT_EQ(delivery.out, "Delivered 1 attempt\n") << delivery.err;
  for (const char* change : {"add Cy --class A", "rename Bo Di", "class A Di"}) {
    EXPECT_EQ(with_closed_umask(room, std::string("records ") + change).status, 0) << change;
  }
  EXPECT_THAT(scores_by("Di"), ElementsAre(80));
  EXPECT_EQ(expect_modes(room.path("school"), 0755, 0644), 5);
}

TEST(Shares, AreAsOpenWithinAsTheirOwnerMadeThemWhateverTheUmask) {
  for (const auto& [root, of_folders, of_files] :
       {std::tuple(0777, 0777, 0666), std::tuple(02770, 02775, 0664)}) {
    Classroom room;
    fs::create_directory(room.path("school"));
    fs::permissions(room.path("school"), static_cast<fs::perms>(root));
    leave_waiting(room, "Bo", 80);
    ASSERT_EQ(with_closed_umask(room, "records deliver").status, 0);
    ASSERT_EQ(with_closed_umask(room, "records class A Bo").status, 0);
    EXPECT_EQ(expect_modes(room.path("school/Bo"), of_folders, of_files), 3);
    EXPECT_EQ(fs::status(room.path("school")).permissions(), static_cast<fs::perms>(root));
  }
}

TEST(Shares, ThatAreTheSeatsOwnOutboxLoseNothing) {
  Classroom room;
  leave_waiting(room, "Bo", 80);
  fs::create_directory_symlink(room.path("home/outbox"), room.path("school"));
  EXPECT_THAT(room.berm({"records", "deliver"}).err, HasSubstr("is this seat's outbox"));
  EXPECT_TRUE(Records().history("Bo").at(0).has_replay);
}

TEST(Renaming, OnAnotherSeatIsFollowedByWaitingAndLaterAttempts) {
  const Classroom room;
  room.attempt("Trainee 1", scored(10));
  leave_waiting(room, "Trainee 1", 20);
  room.sit_at("instructor");
  Records().add("Cy");
  Records().rename("Trainee 1", "Bo");
  Records().rename("Bo", "Cy", true);
  Records().set_class("Cy", "Spring");
  room.sit_at("home");
  EXPECT_EQ(deliver_waiting().delivered, 1);
  room.attempt("trainee 1", scored(30));
  EXPECT_THAT(scores_by("Cy"), ElementsAre(10, 20, 30));
  EXPECT_EQ(Records().trainees().size(), 1);
  EXPECT_EQ(Records().present_name("Trainee 1"), "Cy");
  EXPECT_EQ(Records().present_name("Someone new"), "Someone new");
}

TEST(Renaming, LeavesANameFreeForTheNextTrainee) {
  const Classroom room;
  Records().add("Trainee 1");
  leave_waiting(room, "Trainee 1", 10);
  let_time_pass();
  room.sit_at("instructor");
  Records().rename("Trainee 1", "Bo");
  Records().add("Trainee 1");
  let_time_pass();
  room.sit_at("home");
  room.attempt("Trainee 1", scored(20));
  EXPECT_EQ(deliver_waiting().delivered, 1);
  EXPECT_THAT(scores_by("Bo"), ElementsAre(10));
  EXPECT_THAT(scores_by("Trainee 1"), ElementsAre(20));
  EXPECT_EQ(Records().present_name("Trainee 1"), "Trainee 1");
}

TEST(Renaming, OfOneGuestDoesNotTakeTheAttemptsOfTheNext) {
  const Classroom room;
  room.attempt("Guest", scored(10));
  Records().rename("Guest", "Bo");
  room.attempt("Guest", scored(20));
  EXPECT_THAT(scores_by("Bo"), ElementsAre(10));
  EXPECT_THAT(scores_by("Guest"), ElementsAre(20));
}

}  // namespace
}  // namespace berm
