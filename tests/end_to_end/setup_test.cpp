#include <gmock/gmock.h>

#include <cstdlib>

#include "tests/support/program.h"

namespace berm {
namespace {

/// Runs scripts/setup on a system that has no package yet. `installed` gets what apt was asked.
Outcome set_up(Workplace& place, const std::string& os_release) {
  const std::map<std::string, std::string> mocks{
      {"dpkg-query", "exit 1"}, {"sudo", R"(exec "$@")"}, {"apt-get", R"(echo "$@" >>installed)"}};
  for (const auto& [name, body] : mocks) {
    place.write("bin/" + name, "#!/bin/sh\n" + body + '\n');
    std::filesystem::permissions(place.path("bin/" + name), std::filesystem::perms::owner_all);
  }
  place.write("os-release", os_release);
  place.environment = {{"OS_RELEASE", place.path("os-release")},
                       {"PATH", std::string(place.path("bin")) + ':' + std::getenv("PATH")}};
  return place.run({BERM_SOURCE "/scripts/setup", "build"});
}

TEST(Setup, RefusesAnOldSystemBeforeItInstallsAnything) {
  for (const std::string system :
       {"ID=debian\nVERSION_ID=\"11\"", "ID=debian\nVERSION_ID=9", "ID=ubuntu\nVERSION_ID=22.04",
        "ID=ubuntu\nVERSION_ID=23.10", "ID=linuxmint\nVERSION_ID=21.3\nUBUNTU_CODENAME=jammy"}) {
    Workplace place;
    const Outcome setup = set_up(place, system + "\nPRETTY_NAME='Old Linux'");
    EXPECT_EQ(setup.status, 1) << system;
    EXPECT_THAT(setup.err, testing::HasSubstr("Old Linux is too old"));
    EXPECT_THAT(setup.err, testing::HasSubstr("Debian 12 or later, or Ubuntu 24.04 or later"));
    EXPECT_FALSE(std::filesystem::exists(place.path("installed"))) << system;
  }
}

TEST(Setup, InstallsOnEverySystemThatIsNewEnough) {
  for (const char* system :
       {"ID=debian\nVERSION_ID=\"12\"", "ID=debian\nVERSION_ID=13",
        "ID=debian\nVERSION_CODENAME=forky", "ID=ubuntu\nVERSION_ID=24.04\nUBUNTU_CODENAME=noble",
        "ID=ubuntu\nVERSION_ID=26.04", "ID=linuxmint\nVERSION_ID=6\nDEBIAN_CODENAME=bookworm"}) {
    Workplace place;
    const Outcome setup = set_up(place, system);
    EXPECT_EQ(setup.status, 0) << system << setup.err;
    EXPECT_THAT(place.read("installed"), testing::HasSubstr("libeigen3-dev")) << system;
  }
}

}  // namespace
}  // namespace berm
