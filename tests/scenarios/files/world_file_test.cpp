#include "scenarios/files/world_file.h"

#include <gmock/gmock.h>
#include <stb_image_write.h>

#include "io/folders.h"
#include "tests/support/input_errors.h"
#include "tests/support/scratch_folder.h"

namespace berm {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

WorldFile world_of_site(const std::string& site, const std::string& path = "site.toml") {
  const Table table = Table::parse({path, site});
  WorldFile world = read_world(table);
  table.reject_unknown_keys();
  return world;
}

class OwnWorld : public testing::Test {
 protected:
  WorldFile read(const std::string& text) {
    folder.write("mine.toml", text);
    return world_of_site("world = 'mine.toml'", folder.path("site.toml"));
  }
  std::string error_in_planet(const std::string& keys) {
    return input_error_of([&] { read(planet + keys); });
  }

  ScratchFolder folder;
  std::string planet =
      "[[planet]]\nkind = 'rocky'\nheading_deg = 90\nelevation_deg = 30\ndiameter_deg = 40\n";
};

TEST(WorldFile, TheDefaultIsAnAlienSkyWithEarthsGravity) {
  const WorldFile world = world_of_site("");
  EXPECT_EQ(world.gravity_m_s2, 9.81);
  ASSERT_EQ(world.sky.planets.size(), 2);
  EXPECT_EQ(world.sky.planets[0].kind, PlanetKind::gas);
  EXPECT_TRUE(world.sky.planets[0].rings);
  EXPECT_EQ(world.sky.planets[1].kind, PlanetKind::rocky);
}

TEST(WorldFile, TheMoonHasItsGravityAndNoAir) {
  const WorldFile world = world_of_site("world = 'Moon'");
  EXPECT_EQ(world.gravity_m_s2, 1.62);
  EXPECT_EQ(world.sky.air_density_kg_m3, 0);
  EXPECT_TRUE(world.sky.day.zenith.isZero() && world.sky.day.horizon.isZero());
  EXPECT_EQ(world_of_site("world = 'moon'\ngravity_m_s2 = 3.71").gravity_m_s2, 3.71);
}

TEST(WorldFile, TheSunRisesInTheEastAndStandsSouthAtNoon) {
  const auto sun_at = [](const std::string& time) {
    return world_of_site("world = 'earth'\ntime_of_day = " + time).sky.to_sun;
  };
  EXPECT_TRUE(sun_at("'6:00'").isApprox(Vec3::UnitX()));
  EXPECT_TRUE(sun_at("'Noon'").isApprox(Vec3(0, -std::cos(radians(55)), std::sin(radians(55)))));
  EXPECT_TRUE(sun_at("18").isApprox(-Vec3::UnitX()));
  EXPECT_TRUE(sun_at("'17:30'").isApprox(sun_at("17.5")));
  // Night is 20:00, two hours or 30 degrees along its path after sunset.
  EXPECT_NEAR(sun_at("'night'").z(), -std::sin(radians(30)) * std::sin(radians(55)), 1e-9);
  for (const char* bad : {"'25:00'", "'5:30 pm'", "'teatime'", "'17:75'", "25"}) {
    EXPECT_THAT(input_error_of([&] { sun_at(bad); }),
                AllOf(HasSubstr("site.toml:2"), HasSubstr("time_of_day")));
  }
}

TEST_F(OwnWorld, APlanetStandsWhereItIsPut) {
  EXPECT_TRUE(read(planet).sky.planets.at(0).direction.isApprox(Vec3(0, std::sqrt(0.75), 0.5)));
}

TEST_F(OwnWorld, AMapTwiceAsWideAsHighWrapsTheGlobeOnce) {
  stbi_write_png(folder.path("map.png").c_str(), 2, 1, 3, "abcdef", 0);
  const Planet read_back = read(planet + "colour_map = 'map.png'").sky.planets.at(0);
  EXPECT_THAT(read_back.colour_map.rgb, ElementsAre('a', 'b', 'c', 'd', 'e', 'f'));
  EXPECT_EQ(read_back.tiling, 1);
}

TEST_F(OwnWorld, TheExampleInTheDocsIsRead) {
  const std::string page = read_text(data_folder() / "../docs/worlds.md");
  const std::size_t first = page.find('\n', page.find("```toml"));
  EXPECT_EQ(read(page.substr(first, page.find("```", first) - first)).sky.planets.size(), 2);
}

TEST_F(OwnWorld, MistakesAreNamedWithTheirLine) {
  folder.write("notes.png", "not a picture");
  stbi_write_png(folder.path("vast.png").c_str(), 9000, 1, 1, std::string(9000, 'a').data(), 0);
  const auto says = [](const char* cause) {
    return AllOf(HasSubstr("mine.toml:6"), HasSubstr(cause));
  };
  EXPECT_THAT(error_in_planet("tilling = 2"), says("'tiling'"));
  EXPECT_THAT(error_in_planet("palette = ['#102030', 'red']"), says("colour"));
  EXPECT_THAT(error_in_planet("palette = []"), says("at least one"));
  EXPECT_THAT(error_in_planet("colour_map = 'absent.png'"), says("absent.png"));
  EXPECT_THAT(error_in_planet("colour_map = 'notes.png'"), says("PNG or JPEG"));
  EXPECT_THAT(error_in_planet("colour_map = 'vast.png'"), says("8192"));
  EXPECT_THAT(error_in_planet("rings = { inner = 2, outer = 1.5 }"), says("more than inner"));
  EXPECT_THAT(error_in_planet("rings = { outer = 3 }"), says("reach the site"));
}

}  // namespace
}  // namespace berm
