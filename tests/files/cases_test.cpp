#include <gmock/gmock.h>

#include "io/folders.h"
#include "tests/support/program.h"

namespace berm {
namespace {

// Each was once misread. Its first line says what is right.
TEST(FileCases, MeetTheirOwnExpectations) {
  Workplace place;
  int cases = 0;
  for (const std::filesystem::path& path : entries_of(BERM_SOURCE "/tests/files/cases")) {
    if (path.extension() != ".toml") continue;
    const Outcome run = place.berm({"run", path});
    EXPECT_EQ(run.status, 0) << run.out << run.err;
    ++cases;
  }
  EXPECT_GE(cases, 3);
}

}  // namespace
}  // namespace berm
