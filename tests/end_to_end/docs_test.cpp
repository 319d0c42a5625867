#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace berm {
namespace {

TEST(Docs, TheExampleScenarioPasses) {
  Workplace place;
  const std::string page = place.read(BERM_SOURCE "/docs/scenarios.md");
  const std::size_t first = page.find('\n', page.find("```toml"));
  place.write("example.toml", page.substr(first, page.find("```", first) - first));
  const Outcome check = place.berm({"check", "example.toml"});
  EXPECT_EQ(check.status, 0) << check.out << check.err;
}

}  // namespace
}  // namespace berm
