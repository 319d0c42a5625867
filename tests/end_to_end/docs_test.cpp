#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace berm {
namespace {

TEST(Docs, TheExampleScenarioAndExercisePass) {
  Workplace place;
  for (const char* name : {BERM_SOURCE "/docs/scenarios.md", BERM_SOURCE "/docs/exercises.md"}) {
    const std::string page = place.read(name);
    const std::size_t first = page.find('\n', page.find("```toml"));
    place.write("example.toml", page.substr(first, page.find("```", first) - first));
    const Outcome check = place.berm({"check", "example.toml"});
    EXPECT_EQ(check.status, 0) << check.out << check.err;
  }
}

}  // namespace
}  // namespace berm
