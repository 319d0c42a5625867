#include "scenarios/files/planet_file.h"

#include <fmt/core.h>
#include <stb_image.h>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"

namespace berm {
namespace {

constexpr int max_map_px = 8192;

Bitmap read_bitmap(const Table& table, Table::Key key) {
  if (!table.has(key)) return {};
  const InputFile& file = table.file(key);
  const std::vector<stbi_uc> bytes(file.text.begin(), file.text.end());
  const auto size = static_cast<int>(bytes.size());
  // stb would try its less hardened decoders too.
  const bool is_listed = file.text.starts_with("\x89PNG") || file.text.starts_with("\xFF\xD8");
  const std::string not_whole = fmt::format("'{}' is not a whole PNG or JPEG image", file.path);
  if (!is_listed) table.fail(key, not_whole);
  Bitmap bitmap;
  if (stbi_info_from_memory(bytes.data(), size, &bitmap.width, &bitmap.height, nullptr) != 0 &&
      std::max(bitmap.width, bitmap.height) > max_map_px) {
    table.fail(key,
               fmt::format("'{}' is over the limit of {} pixels a side", file.path, max_map_px));
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(bytes.data(), size, &bitmap.width, &bitmap.height, nullptr, STBI_rgb),
      stbi_image_free);
  if (!pixels) table.fail(key, not_whole);
  const std::span rgb(pixels.get(), std::size_t{STBI_rgb} * bitmap.width * bitmap.height);
  bitmap.rgb.assign(rgb.begin(), rgb.end());
  return bitmap;
}

Halo read_halo(const Table& table) {
  const Halo usual;
  return {table.real("height", {0, 0.5}, usual.height),
          table.real("strength", {0, 4}, usual.strength), table.colour("colour", usual.colour)};
}

Rings read_rings(const Table& table, double diameter_deg) {
  const Rings usual;
  Rings rings{table.real("inner", {1.05, 6}, usual.inner),
              table.real("outer", {1.1, 8}, usual.outer),
              table.real("opacity", {0, 1}, usual.opacity), table.colour("colour", usual.colour)};
  if (rings.outer <= rings.inner) table.fail("outer", "the rings' outer must be more than inner");
  const double distance = 1 / portable::sin(radians(diameter_deg / 2));
  if (rings.outer >= distance) {
    table.fail("outer", fmt::format("rings of {} radii would reach the site, which is {:.1f} radii "
                                    "from a planet of this size",
                                    rings.outer, distance));
  }
  return rings;
}

}  // namespace

Planet read_planet(const Table& table) {
  constexpr Range quarter_turn_deg{-90, 90};
  Planet planet;
  planet.kind = static_cast<PlanetKind>(table.choice("kind", {"gas", "rocky"}));
  const double heading_rad = radians(table.real("heading_deg", heading_range_deg));
  const double elevation_rad = radians(table.real("elevation_deg", quarter_turn_deg));
  planet.direction = at_height(heading_vector(heading_rad) * portable::cos(elevation_rad),
                               portable::sin(elevation_rad));
  planet.diameter_deg = table.real("diameter_deg", {0.1, 100});

  const auto number = [&](Table::Key key, Range range, double& value) {
    value = table.real(key, range, value);
  };
  number("pitch_deg", quarter_turn_deg, planet.pitch_deg);
  number("roll_deg", heading_range_deg, planet.roll_deg);
  number("longitude_deg", heading_range_deg, planet.longitude_deg);
  number("spin_deg_s", {-90, 90}, planet.spin_deg_s);
  number("cap_deg", {0, 35}, planet.cap_deg);
  number("wind", {0, 20}, planet.wind);
  number("craters", {0, 4}, planet.craters);
  number("clouds", {0, 1}, planet.clouds);
  planet.seed = table.whole("seed", {0, 1e9}, 1);

  if (table.has("palette")) planet.palette = table.colours("palette");
  if (planet.palette.empty()) table.fail("palette", "a palette needs at least one colour");
  planet.polar_colour = table.colour("polar_colour", planet.polar_colour);
  planet.storm_colour = table.colour("storm_colour", planet.storm_colour);
  planet.colour_map = read_bitmap(table, "colour_map");
  planet.normal_map = read_bitmap(table, "normal_map");
  planet.polar_map = read_bitmap(table, "polar_map");
  if (planet.colour_map.width == 2 * planet.colour_map.height && planet.colour_map.width > 0) {
    planet.tiling = 1;  // A map of the whole globe.
  }
  number("tiling", {0.5, 16}, planet.tiling);

  planet.halo = read_halo(table.table("halo"));
  if (table.has("rings")) planet.rings = read_rings(table.table("rings"), planet.diameter_deg);
  return planet;
}

}  // namespace berm
