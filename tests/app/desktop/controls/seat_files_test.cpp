#include <gmock/gmock.h>

#include "app/desktop/controls/profile_file.h"
#include "app/desktop/core/settings.h"
#include "io/folders.h"
#include "io/input_files.h"
#include "tests/app/desktop/own_home.h"
#include "tests/support/input_errors.h"

namespace berm {
namespace {

TEST(ProfileFile, ADamagedOneIsReportedAndKept) {
  OwnHome home;
  const std::string damaged = "pattern = 'iso'\n[[device]]\nname = \"Sti";
  home.write("controls/cab.toml", damaged);
  EXPECT_THAT(input_error_of([] { load_profile("cab"); }), testing::HasSubstr("cab.toml:3"));
  save_profile("cab", {});
  EXPECT_EQ(read_text(home.path("controls/cab.toml.damaged")), damaged);
  EXPECT_EQ(load_profile("cab"), Profile{});
}

TEST(SeatFiles, OneWithNoFormatIsOfTheFirst) {
  OwnHome home;
  home.write("settings.toml", "units = 'us'\n");
  home.write("controls/cab.toml", "# format = 9\npattern = 'backhoe'\n");
  EXPECT_EQ(load_settings().units, Units::us);
  const Profile profile = load_profile("cab");
  EXPECT_EQ(profile.pattern, Pattern::backhoe);

  save_profile("cab", profile);
  EXPECT_THAT(read_text(home.path("controls/cab.toml")), testing::StartsWith("format = 1\n"))
      << "the first release can still read it";
  EXPECT_EQ(entries_of(home.path("controls")).size(), 1);
}

TEST(SeatFiles, OneFromALaterReleaseIsNeitherRenamedNorOverwritten) {
  for (const std::string later :
       {"format = 3\n", "# Ours\r\n\"format\"=12\r\nwheel = { lock_deg = 900 }\r\n",
        "\xEF\xBB\xBF"
        "format = 3\nsyntax that : is yet to come\n"}) {
    OwnHome home;
    const std::array paths{home.write("settings.toml", later),
                           home.write("controls/cab.toml", later)};
    const auto says_so = testing::HasSubstr("later release");
    EXPECT_THAT(input_error_of([] { load_settings(); }), says_so);
    EXPECT_THAT(input_error_of([] { save_settings({}); }), says_so);
    EXPECT_THAT(input_error_of([] { load_profile("cab"); }), says_so);
    EXPECT_THAT(input_error_of([] { save_profile("cab", {}); }), says_so);
    for (const std::string& path : paths) {
      EXPECT_EQ(read_text(path), later);
      EXPECT_FALSE(std::filesystem::exists(path + ".damaged"));
    }
  }
}

}  // namespace
}  // namespace berm
