#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace berm {
namespace {

using testing::HasSubstr;

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

class Limits : public testing::Test {
 protected:
  Limits() { place.caps = {.memory_mb = 1200, .cpu_s = 5}; }

  void expect_refusal(const Words& arguments, const std::string& reason) {
    const Outcome run = place.berm(arguments);
    EXPECT_EQ(run.status, 2) << reason;
    EXPECT_THAT(run.err, HasSubstr(reason));
  }
  void expect_scenario_refused(const std::string& lines, const std::string& reason) {
    place.write("big.toml", "duration_s = 1\n" + lines);
    expect_refusal({"run", "big.toml"}, reason);
  }

  Workplace place;
};

TEST_F(Limits, OfSitesAndGrainsAreRefusedAtOnce) {
  const std::string wide = "site.size_m = [2000, 2000]\n";
  expect_scenario_refused("site.size_m = [1e6, 1e6]", "from 1 to 2000");
  expect_scenario_refused(wide + "site.cell_m = 0.01", "at most 20000 cells");
  expect_scenario_refused(wide + "pit = [{at_m = [0, 0], size_m = [1900, 1900], depth_m = 1}]",
                          "limit is 16 million");
  expect_scenario_refused(
      wide + repeated("[[heap]]\nat_m = [0, 0]\nsoil = 'sand'\nvolume_m3 = 1e5\n", 50),
      "limit is 16 million");
  expect_scenario_refused(wide + "probe = [{name = 'a', at_m = [0, 0], radius_m = 500}]",
                          "limit is 16 million");
  expect_scenario_refused("site.grain_budget = 1e9", "from 100 to 2e+06");
  expect_scenario_refused(
      repeated("[[column]]\nsoil = 'sand'\nat_m = [0, 0]\nradius_m = 5\nheight_m = 5\n", 9),
      "limit is 2000000");
  expect_scenario_refused(
      "site.settle = false\npour = [{soil = 'sand', at_m = [0, 0, 2], rate_kg_s = 1e5, mass_kg = "
      "1e8}]",
      "limit is 2000000");
  expect_scenario_refused(repeated("[[boulder]]\nat_m = [0, 0, 0]\ndiameter_m = 1\n", 501),
                          "limit is 500");
}

TEST_F(Limits, OfSizeAndNestingAreRefusedAtOnce) {
  expect_scenario_refused("a = " + repeated("[", 100'000), "limit of 64 levels");
  expect_scenario_refused(repeated("a.", 100'000) + "a = 1", "limit of 64 levels");
  expect_scenario_refused("[" + repeated("'a,#'.", 100'000) + "a]", "limit of 64 levels");
  expect_scenario_refused("a = [" + repeated("1,", 1'000'000) + "]", "limit of 200000 values");
  expect_scenario_refused(std::string(5'000'000, '#'), "limit of 4 MB");
  expect_scenario_refused(repeated("[[script]]\ndo = 'wait'\nfor_s = 1\n", 10'001),
                          "limit is 10000");
  expect_refusal({"run", "sandbox", "--set", repeated("a.", 30'000) + "a=1"}, "limit of 64 levels");

  for (const char* name : {"huge.csv", "huge.xml"}) {
    std::filesystem::resize_file(place.write(name, ""), std::uintmax_t{8} << 30U);
  }
  expect_scenario_refused("machine = {}\nscript = [{do = 'trace', file = 'huge.csv'}]",
                          "limit of 64 MB");
  expect_scenario_refused("site.terrain = 'huge.xml'", "limit of 1024 MB");
  expect_scenario_refused("site.terrain = '/dev/zero'", "not a file");

  place.write("deep.toml", "duration_s = 1");
  place.write("deep.baseline.json", R"({"a": )" + repeated("[", 1'000'000));
  expect_refusal({"check", "deep.toml"}, "limit of 64 levels");
}

TEST_F(Limits, DoNotMistakeCommentsOrTextForNesting) {
  const std::string noise = repeated(".[{", 100);
  place.write(
      "a.toml",
      fmt::format("duration_s = 0 # it's {0}\ntitle = \"\"\"\\\"\"\"\n{0}\"\"\"\"\n", noise));
  const Outcome run = place.berm({"run", "a.toml"});
  EXPECT_EQ(run.status, 0) << run.err;
}

TEST_F(Limits, OfImagesAreRefusedAtOnce) {
  const auto make = [&](const char* side, const char* layout) {
    ASSERT_EQ(place
                  .run({"gdal_create", "-q", "-outsize", side, side, "-ot", "Float32", "-a_ullr",
                        "0", "1000", "1000", "0", "-co", "SPARSE_OK=YES", "-co", "COMPRESS=DEFLATE",
                        "-co", layout, "wide.tif"})
                  .status,
              0);
  };
  make("40000", "TILED=YES");
  expect_scenario_refused("site.terrain = 'wide.tif'", "limit is 64 million");
  make("20000", "BLOCKYSIZE=20000");
  expect_scenario_refused("site.terrain = 'wide.tif'\nsite.size_m = [9, 9]",
                          "limit is 256 million");

  using namespace std::string_literals;
  place.write("map.png",
              "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\0\0\0\x40\0\x08\x02\0\0\0CRC!\0\0\0\0IDAT"s);
  place.write("world.toml",
              "[[planet]]\nkind = 'gas'\nheading_deg = 0\nelevation_deg = 9\ndiameter_deg = "
              "9\ncolour_map = 'map.png'");
  expect_scenario_refused("site.world = 'world.toml'", "limit of 8192 pixels");
}

}  // namespace
}  // namespace berm
