#include "io/table.h"

#include <gmock/gmock.h>

#include "tests/support/input_errors.h"
#include "tests/support/scratch_folder.h"

namespace berm {
namespace {

using testing::HasSubstr;

double pit_depth_m(const std::string& text, const std::vector<std::string>& overrides = {}) {
  const Table file = Table::parse({"pit.toml", text}, overrides);
  file.require_format(1);
  double depth_m = 0;
  for (const Table& pit : file.tables("pit")) {
    depth_m += pit.real("depth_m", {0, 10}) + pit.real("sump_m", {0, 1}, 0);
  }
  file.reject_unknown_keys();
  return depth_m;
}

std::string pit_fault(const std::string& text, const std::vector<std::string>& overrides = {}) {
  return input_error_of([&] { pit_depth_m(text, overrides); });
}

TEST(Table, ReadsAFileAsWindowsSavesItAndWholeNumbersAsReals) {
  EXPECT_EQ(pit_depth_m("\xEF\xBB\xBF[[pit]]\r\n\r\ndepth_m = 2\r\nsump_m = 0.5"), 2.5);
}

TEST(Table, GivesFileLineAndCause) {
  EXPECT_EQ(pit_fault("[[pit]]\ndepth_m = 1\nsmup_m = 1"),
            "pit.toml:3: unknown key 'smup_m'; did you mean 'sump_m'?");
  EXPECT_EQ(pit_fault("[[pit]]\ndepth = 1"),
            "pit.toml:2: unknown key 'depth'; did you mean 'depth_m'?");
  EXPECT_EQ(pit_fault("\n[[pit]]"), "pit.toml:2: 'depth_m' is missing");
  EXPECT_EQ(pit_fault("[[pit]]\ndepth_m = 11"),
            "pit.toml:2: 'depth_m' must be from 0 to 10, not 11");
  EXPECT_THAT(pit_fault("[[pit]]\ndepth_m = nan"), HasSubstr("not nan"));
  EXPECT_THAT(pit_fault("[[pit]]\ndepth_m = '1'"), HasSubstr("without quotes"));
  EXPECT_THAT(pit_fault("[[pit]]\ndepth_m = 1,5"), HasSubstr("pit.toml:2: "));
  EXPECT_THAT(pit_fault("[pit]\ndepth_m = 1"), HasSubstr("[[pit]]"));
  EXPECT_THAT(pit_fault("format = 2"), HasSubstr("later release"));
}

TEST(Table, OverridesReplaceAndAddValues) {
  EXPECT_EQ(pit_depth_m("[[pit]]\ndepth_m = 1", {"pit.0.depth_m=2", "pit.1.depth_m=3"}), 5);
  EXPECT_EQ(pit_depth_m("", {"pit.0.depth_m=2"}), 2);
  EXPECT_THAT(pit_fault("", {"pit.3.depth_m=2"}), HasSubstr("from 0 to 0"));
  EXPECT_THAT(pit_fault("", {"pits=2"}), HasSubstr("--set pits=2: unknown key 'pits'"));
  EXPECT_THAT(pit_fault("", {"pit"}), HasSubstr("KEY=VALUE"));
}

TEST(Table, ReadsChoicesInAnyCaseAndListsAndColours) {
  const Table file = Table::parse({"a.toml", "do = 'DIG'\nat = [[1, 2.5]]\nc = '#FF0033'"});
  EXPECT_EQ(file.choice("do", {"dump", "dig"}), 1U);
  EXPECT_EQ(file.vec2s("at", any_number), std::vector{Vec2(1, 2.5)});
  EXPECT_EQ(file.colour("c"), Vec3f(1, 0, 0.2F));
  EXPECT_THAT(input_error_of([&] { return file.vec3s("at", any_number); }), HasSubstr("3 numbers"));
}

TEST(Table, OpensFilesRelativeToItselfAndAgainFromWhatItKept) {
  const auto read = [](const Table& scenario) {
    return scenario.open("soil", Kind::soil).real("swell", {1, 2});
  };
  InputFiles kept;
  std::string path;
  {
    ScratchFolder folder;
    folder.write("job/soils/mine.toml", "swell = 1.5");
    path = folder.write("job/dig.toml", "soil = 'soils/mine.toml'");
    const Table scenario = Table::load(Kind::scenario, path);
    EXPECT_EQ(read(scenario), 1.5);
    kept = scenario.files();
  }
  EXPECT_EQ(read(Table::load(Kind::scenario, path, {}, kept)), 1.5);
  EXPECT_THAT(input_error_of([&] { Table::load(Kind::scenario, path); }), HasSubstr("no such"));
}

}  // namespace
}  // namespace berm
