#include <gtest/gtest.h>

#include "render/renderer.h"
#include "render/sky/sky_light.h"
#include "scenarios/files/world_file.h"
#include "sim/core/units.h"
#include "tests/render/sky/sky_studio.h"

namespace berm {
namespace {

constexpr Size lit_size{200, 200};
constexpr double lit_radius_px = 80;

/// Small, so that it is seen as from far away, and 80 pixels in radius.
Planet white_planet() {
  Planet planet;
  planet.diameter_deg = 1;
  planet.tiling = 1;
  planet.colour_map = bitmap_of({2, 1}, [](const Vec2&) { return Rgb{255, 255, 255}; });
  return planet;
}

/// `phase_deg` from behind the viewer, round to the right.
Picture lit_from(Sky sky, double phase_deg, double fov_deg = 1.25) {
  sky.to_sun = at_height(heading_vector(pi + radians(phase_deg)), 0);
  return SkyStudio(sky, lit_size).take(facing(Vec3::UnitX(), fov_deg));
}

TEST(PlanetLight, PhasesFollowTheSun) {
  for (const double phase_deg : {0, 60, -90, 130}) {
    const Picture picture = lit_from(airless_sky(white_planet()), phase_deg);
    double lit = 0;
    double rightward = 0;
    for_ring(lit_size, 0, lit_radius_px, [&](int column, int row) {
      if (brightest(picture.at(column, row)) < 17) return;
      ++lit;
      rightward += column - 99.5;
    });
    EXPECT_NEAR(lit / (pi * square(lit_radius_px)), (1 + std::cos(radians(phase_deg))) / 2, 0.015);
    EXPECT_GE(rightward * phase_deg, 0);
  }
}

TEST(PlanetLight, TheHaloIsBrightestOnTheLitLimbAndReddensTowardTheTerminator) {
  Planet planet = white_planet();
  planet.halo.height = 0.15;
  const Picture picture = lit_from(airless_sky(planet), 90);
  const auto halo = [&](double from_sun_deg) {
    const Vec2 at_px = Vec2(100, 100) + (lit_radius_px + 2) * heading_vector(radians(from_sun_deg));
    return picture.at(static_cast<int>(at_px.x()), static_cast<int>(at_px.y()));
  };
  EXPECT_GT(brightest(halo(0)), brightest(halo(60)));
  EXPECT_GT(brightest(halo(60)), brightest(halo(95)));
  EXPECT_LE(brightest(halo(180)), 1);
  EXPECT_GT(halo(0)[2], halo(0)[0] + 20) << "blue under a high sun";
  EXPECT_GT(halo(95)[0], halo(95)[2] + 20) << "red at sunset";
  EXPECT_GT(brightest(halo(0)), 4 * brightest(picture.at(190, 100))) << "fading with height";
}

TEST(PlanetLight, ANearerBodyHidesAFartherOneEvenWithItsNightSide) {
  Sky sky = airless_sky(white_planet());
  Planet& moon = sky.planets.emplace_back(white_planet());
  moon.diameter_deg = 0.25;
  moon.direction = at_height(heading_vector(radians(-0.25)), 0);
  moon.colour_map = bitmap_of({2, 1}, [](const Vec2&) { return Rgb{255, 0, 0}; });
  const Picture picture = lit_from(sky, 90);
  EXPECT_GT(picture.at(150, 100)[0], 100);
  EXPECT_LE(picture.at(150, 100)[1], 1);
  EXPECT_LT(brightest(picture.at(130, 100)), 17);
  EXPECT_GT(picture.at(130, 130)[1], 100);
}

TEST(PlanetLight, TheGroundHidesAPlanet) {
  Scene scene;
  scene.site.soils = {Soil()};
  scene.site.strata = {Stratum()};
  Planet planet = white_planet();
  planet.diameter_deg = 40;
  planet.colour_map = bitmap_of({2, 1}, [](const Vec2&) { return Rgb{0, 0, 255}; });
  scene.sky = airless_sky(planet);
  const OffscreenContext context(lit_size);
  Renderer renderer(scene, data_folder() / "shaders", Quality::low);
  renderer.draw({}, Camera::looking({0, 0, 2}, {1, 0, 2}, 50), lit_size);
  const Picture picture = read_picture(lit_size);
  EXPECT_GT(picture.at(100, 45)[2], 150);
  EXPECT_LT(picture.at(100, 115)[2], 60);
}

TEST(PlanetLight, NoStarShinesThroughANightSide) {
  Planet planet = white_planet();
  planet.diameter_deg = 60;
  Sky sky = airless_sky(planet);
  sky.dusk.stars = sky.night.stars = 1;
  sky.nebula = Vec3f::Ones();
  const auto bright_pixels = [&] {
    const Picture picture = lit_from(sky, 180, 60);  // The sun is behind it too.
    int count = 0;
    for_ring(lit_size, 0, 98,
             [&](int column, int row) { count += brightest(picture.at(column, row)) > 16; });
    return count;
  };
  EXPECT_EQ(bright_pixels(), 0);
  sky.planets.clear();
  EXPECT_GT(bright_pixels(), 1000);
}

TEST(PlanetLight, RingsShadeThePlanetAndAreShadedByIt) {
  Planet planet = white_planet();
  planet.pitch_deg = 90;
  planet.rings = Rings{.inner = 1.1, .outer = 2.4, .opacity = 1};
  // From over the pole, with the sun to the right and 20 degrees under the rings. A radius is 40
  // px.
  const Picture ringed = lit_from(airless_sky(planet), 110, 2.5);
  EXPECT_LT(4 * brightest(ringed.at(100 - 70, 100)), brightest(ringed.at(100 + 70, 100)));

  planet.rings.reset();
  const Picture bare = lit_from(airless_sky(planet), 110, 2.5);
  // A ray to the sun from 0.95 radii out meets the rings' plane at 1.8, where they are thick.
  EXPECT_LT(brightest(ringed.at(138, 100)), 0.6 * brightest(bare.at(138, 100)));
}

TEST(PlanetLight, TheGiantLightsTheSiteAtNight) {
  const auto sky_at = [](const std::string& time) {
    return read_world(Table::parse({"site.toml", "time_of_day = '" + time + "'"})).sky;
  };
  const Sky day = sky_at("day");
  const Sky night = sky_at("night");
  EXPECT_EQ(sky_light(day).to_key, day.to_sun);
  EXPECT_EQ(sky_light(night).to_key, night.planets[0].direction);
  EXPECT_GT(sky_light(night).key.x(), 0.1);
  EXPECT_LT(sky_light(night).key.x(), sky_light(day).key.x() / 3);
  const Vec3f evening = sky_light(sky_at("dusk")).key;
  EXPECT_GT(evening.x(), 2 * evening.z());
}

}  // namespace
}  // namespace berm
