#include "scenarios/files/world_file.h"

#include <fmt/core.h>

#include "scenarios/files/planet_file.h"
#include "sim/core/portable_math.h"
#include "sim/frame/daylight.h"

namespace berm {
namespace {

constexpr std::size_t max_planets = 64;

double read_hour(const Table& table, double fallback_h) {
  constexpr Table::Key key = "time_of_day";
  if (!table.has(key)) return fallback_h;
  if (!table.has_text(key)) return table.real(key, {0, 24});
  const std::string text = table.text(key);
  const std::optional<double> hour = hour_of(text);
  if (!hour) {
    table.fail(key, fmt::format("'time_of_day' must be dawn, noon, day, dusk, night or a time such "
                                "as \"17:30\"; not '{}'",
                                text));
  }
  return *hour;
}

Vec3 read_noon_sun(const Table& sun) {
  const double height_rad = radians(sun.real("noon_elevation_deg", {1, 90}, 55));
  const double heading_rad = radians(sun.real("noon_heading_deg", heading_range_deg, -90));
  return at_height(heading_vector(heading_rad) * portable::cos(height_rad),
                   portable::sin(height_rad));
}

SkyColours read_sky_colours(const Table& table, const SkyColours& usual) {
  return {table.colour("zenith", usual.zenith), table.colour("horizon", usual.horizon),
          table.colour("glow", usual.glow), table.colour("sunlight", usual.sunlight),
          static_cast<float>(table.real("stars", {0, 1}, usual.stars))};
}

}  // namespace

WorldFile read_world(const Table& site) {
  const Table file = site.open("world", Kind::world, "outpost");
  file.require_format(1);
  constexpr Range gravity_range_m_s2{0.1, 30};
  WorldFile world;
  world.gravity_m_s2 = site.real("gravity_m_s2", gravity_range_m_s2,
                                 file.real("gravity_m_s2", gravity_range_m_s2, world.gravity_m_s2));
  const std::vector<std::string> sceneries{"desert", "outpost", "base", "fields", "street"};
  world.scenery =
      static_cast<Scenery>(site.choice("scenery", sceneries, file.choice("scenery", sceneries, 0)));

  Sky& sky = world.sky;
  const Table sun = file.table("sun");
  constexpr double afternoon_h = 14.5;
  sky.to_noon_sun = read_noon_sun(sun);
  sky.to_sun = sun_at(sky.to_noon_sun, read_hour(site, read_hour(file, afternoon_h)));
  sky.sun_diameter_deg = sun.real("diameter_deg", {0.1, 10}, sky.sun_diameter_deg);

  const Table air = file.table("air");
  sky.air_density_kg_m3 = air.real("density_kg_m3", {0, 100}, sky.air_density_kg_m3);
  sky.visibility_m = air.real("visibility_m", {least_visibility_m, 1e6}, sky.visibility_m);
  sky.clouds = air.real("clouds", {0, 1}, sky.clouds);
  if (sky.air_density_kg_m3 == 0) sky.day = sky.dusk = sky.night = {.stars = 1};
  sky.day = read_sky_colours(file.table("day"), sky.day);
  sky.dusk = read_sky_colours(file.table("dusk"), sky.dusk);
  sky.night = read_sky_colours(file.table("night"), sky.night);
  sky.nebula = file.colour("nebula", sky.nebula);
  sky.seed = file.whole("seed", {0, 1e9}, 1);

  for (const Table& planet : file.tables("planet", max_planets)) {
    sky.planets.push_back(read_planet(planet));
  }
  return world;
}

}  // namespace berm
