#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>
#include <thread>

#include "io/folders.h"
#include "scenarios/recording/layout.h"
#include "tests/support/attempts.h"
#include "training/records/records.h"

namespace berm {
namespace {

template <class Work>
pid_t in_another_process(Work work) {
  const pid_t child = fork();
  if (child != 0) return child;
  work();
  _exit(0);
}

std::multiset<double> scores_of(const std::string& trainee) {
  std::multiset<double> scores;
  for (const AttemptRecord& attempt : Records().history(trainee)) {
    if (attempt.assessment) scores.insert(attempt.assessment->score);
  }
  return scores;
}

TEST(Outbox, LosesNothingOfSeatsThatWriteAtOnceWhileTheTraineeIsRenamed) {
  constexpr int seats = 3;
  constexpr int each = 12;
  const Classroom room;
  Records().add("Bo");
  std::vector<pid_t> children(seats);
  for (int seat = 0; seat < seats; ++seat) {
    children[seat] = in_another_process([&] {
      room.sit_at("seat" + std::to_string(seat));
      for (int i = 0; i < each; ++i) room.attempt("Bo", scored(seat * each + i));
    });
  }
  while (Records().history("Bo").size() < each) std::this_thread::yield();
  Records().rename("Bo", "Bob");
  for (int seat = 0; seat < seats; ++seat) {
    waitpid(children[seat], nullptr, 0);
    room.sit_at("seat" + std::to_string(seat));
    EXPECT_EQ(deliver_waiting().waiting, 0);
  }
  room.sit_at("instructor");
  std::multiset<double> scores = scores_of("Bo");
  scores.merge(scores_of("Bob"));
  for (int score = 0; score < seats * each; ++score) EXPECT_GE(scores.count(score), 1) << score;
}

TEST(Outbox, LosesNoFinishedAttemptToAKillAtAnyMoment) {
  const Classroom room;
  std::multiset<double> finished;
  for (int round = 0; round < 25; ++round) {
    std::array<int, 2> signal{};
    ASSERT_EQ(pipe(signal.data()), 0);
    const pid_t seat = in_another_process([&] {
      AttemptSlot slot("Bo", "trench");
      room.record(slot.path(), scored(round));
      close(signal[1]);
      slot.hand_in();
      pause();
    });
    close(signal[1]);
    char none = 0;
    ASSERT_EQ(read(signal[0], &none, 1), 0);
    close(signal[0]);
    std::this_thread::sleep_for(std::chrono::microseconds(round * round * 10));
    kill(seat, SIGKILL);
    waitpid(seat, nullptr, 0);
    finished.insert(round);
    ASSERT_EQ(scores_of("Bo"), finished) << "before delivery";
  }
  EXPECT_EQ(deliver_waiting().waiting, 0);
  room.sit_at("another");
  EXPECT_EQ(scores_of("Bo"), finished);
}

TEST(Outbox, KeepsAnAttemptWhileTheShareIsNotMounted) {
  Classroom room;
  room.attempt("Bo", scored(60));
  std::filesystem::rename(room.path("school"), room.path("server"));
  std::filesystem::create_directory(room.path("school"));

  room.attempt("Bo", scored(80));
  EXPECT_TRUE(entries_of(room.path("school")).empty()) << "the share would hide it";
  EXPECT_TRUE(Records().history("Bo").at(0).waiting);
  const Outcome refused = room.berm({"records", "deliver"});
  EXPECT_EQ(refused.status, 3);
  EXPECT_THAT(refused.err, testing::HasSubstr("not connected"));

  std::filesystem::rename(room.path("server"), room.path("school"));
  EXPECT_EQ(room.berm({"records", "deliver"}).out, "Delivered 1 attempt\n");
  room.sit_at("another");
  EXPECT_THAT(scores_of("Bo"), testing::ElementsAre(60, 80));
}

TEST(Outbox, LeavesNoJournalOfACrashBehind) {
  Classroom room;
  AttemptSlot slot("Bo", "trench");
  const std::filesystem::path outbox = slot.path().parent_path();
  room.record(slot.path(), scored(60));
  // SQLite neither plays back nor deletes a journal that was cut off before its first flush.
  room.write(journal_of(slot.path()), std::string(512, '\0'));
  slot.hand_in();
  EXPECT_THAT(entries_of(outbox), testing::IsEmpty());
  EXPECT_THAT(scores_of("Bo"), testing::ElementsAre(60));
}

TEST(Outbox, LeavesAnAttemptAloneWhileItIsBeingRecorded) {
  Classroom room;
  AttemptSlot slot("Bo", "trench");
  room.record(slot.path(), scored(60));
  EXPECT_EQ(room.berm({"records", "deliver"}).out, "Delivered 0 attempts\n");
  EXPECT_TRUE(Records().history("Bo").empty());
  EXPECT_EQ(slot.hand_in().parent_path(), room.path("school/Bo"));
}

TEST(Outbox, KeepsAnAttemptThoughNeitherTheHomeNorTheRecordsCanBeWritten) {
  Classroom room;
  room.write("home", "a file, in which not even root can make a folder");
  room.write("school", "");
  EXPECT_TRUE(std::filesystem::exists(room.attempt("Bo", scored(60))));
  EXPECT_EQ(deliver_waiting().waiting, 1);
  std::filesystem::remove(room.path("school"));
  EXPECT_EQ(room.berm({"records", "deliver"}).status, 0);
  EXPECT_FALSE(Records().history("Bo").at(0).waiting);
}

}  // namespace
}  // namespace berm
