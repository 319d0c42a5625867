// The flat disc against a sphere that is ray-traced here.

#include <gtest/gtest.h>

#include "sim/core/units.h"
#include "tests/render/sky/sky_studio.h"

namespace berm {
namespace {

constexpr Size wide_size{400, 240};
constexpr double square_deg = 30;

bool is_red_square(double longitude_deg, double latitude_deg) {
  // The squares shift from one hemisphere to the other, so that a mirrored map cannot pass.
  const double shifted_deg = longitude_deg + (latitude_deg > 0 ? 10 : 0);
  return std::lround(std::floor(shifted_deg / square_deg) + std::floor(latitude_deg / square_deg)) %
             2 ==
         0;
}

struct Traced {
  bool hit = false;
  bool red = false;
  double sun_height = 0;
};

Traced trace(const Planet& planet, const Vec3& to_sun, double time_s, const Vec3& ray) {
  const Vec3 centre = planet.direction / std::sin(radians(planet.diameter_deg / 2));
  const double along = centre.dot(ray);
  const double inside = 1 - (centre - along * ray).squaredNorm();
  if (inside < 0 || along < 0) return {};
  const Vec3 normal = (along - std::sqrt(inside)) * ray - centre;

  const Vec3 toward = -planet.direction;
  const Vec3 right = Vec3::UnitZ().cross(toward).normalized();
  const Eigen::Quaterniond tilt = Eigen::AngleAxisd(radians(planet.roll_deg), toward) *
                                  Eigen::AngleAxisd(radians(planet.pitch_deg), right);
  const Vec3 north = tilt * toward.cross(right);
  const Vec3 prime =
      Eigen::AngleAxisd(radians(planet.spin_deg_s * time_s), north) * (tilt * toward);
  const double longitude_rad = std::atan2(normal.dot(north.cross(prime)), normal.dot(prime));
  return {true, is_red_square(degrees(longitude_rad), degrees(std::asin(normal.dot(north)))),
          normal.dot(to_sun)};
}

struct Tally {
  int compared = 0;
  int wrong = 0;

  void add(bool right) {
    ++compared;
    wrong += right ? 0 : 1;
  }
};

struct Comparison {
  Tally outline;
  Tally squares;
  Tally terminator;
};

/// Only what is the same for a pixel all round must agree, so every line is within a pixel.
Comparison compare(const Picture& picture, const Sky& sky, const Camera& camera, double time_s) {
  // Starlight shows the night side at about 11 of 255, and 1% of full sun at twice that.
  constexpr int least_seen = 4;
  constexpr int least_sunlit = 17;
  constexpr double first_light = 0.01;
  Comparison comparison;
  for_ring(picture.size, 0, INFINITY, [&](int column, int row) {
    std::vector<Traced> round;
    for (int eighth = 0; eighth < 8; ++eighth) {
      const Vec2 at_px = Vec2(column + 0.5, row + 0.5) + heading_vector(eighth * pi / 4);
      round.push_back(
          trace(sky.planets[0], sky.to_sun, time_s, ray_through(camera, picture.size, at_px)));
    }
    const auto all = [&](auto test) { return std::ranges::all_of(round, test); };
    const Rgb& pixel = picture.at(column, row);
    if (all([](auto& ray) { return !ray.hit; }))
      comparison.outline.add(brightest(pixel) < least_seen);
    if (!all([](auto& ray) { return ray.hit; })) return;
    comparison.outline.add(brightest(pixel) >= least_seen);
    if (all([](auto& ray) { return ray.sun_height < 0; }))
      comparison.terminator.add(brightest(pixel) < least_sunlit);
    if (!all([&](auto& ray) { return ray.sun_height > first_light; })) return;
    comparison.terminator.add(brightest(pixel) >= least_sunlit);
    if (all([&](auto& ray) { return ray.red == round[0].red; })) {
      comparison.squares.add((pixel[0] > pixel[2]) == round[0].red);
    }
  });
  return comparison;
}

TEST(FlatPlanet, MatchesARayTracedSphereInTheCentreAndTheCornerOfAWideView) {
  Planet planet;
  planet.direction = Vec3(1, 0.3, 0.5).normalized();
  planet.diameter_deg = 44;
  planet.spin_deg_s = 1;
  planet.tiling = 1;
  planet.colour_map = bitmap_of({1440, 720}, [](const Vec2& uv) {
    return is_red_square(360 * uv.x() - 180, 90 - 180 * uv.y()) ? Rgb{255, 200, 0}
                                                                : Rgb{0, 200, 255};
  });
  for (const auto& [pitch_deg, roll_deg, time_s] :
       {std::tuple{0, 0, 0}, {25, -40, 77}, {-60, 130, 200}, {90, 0, 315}}) {
    planet.pitch_deg = pitch_deg;
    planet.roll_deg = roll_deg;
    Sky sky = airless_sky(planet);
    sky.to_sun = Vec3(-0.6, -0.7, 0.1).normalized();
    SkyStudio studio(sky, wide_size);
    for (const Vec3& aim : {planet.direction, Vec3(1, -0.55, 0)}) {
      SCOPED_TRACE(testing::Message() << "pitch " << pitch_deg << ", aim " << aim.transpose());
      const Camera camera = facing(aim, 95);
      const Comparison found = compare(studio.take(camera, time_s), sky, camera, time_s);
      for (const Tally& tally : {found.outline, found.squares, found.terminator}) {
        EXPECT_GT(tally.compared, 2000);
      }
      EXPECT_EQ(found.outline.wrong, 0);
      EXPECT_EQ(found.squares.wrong, 0);
      EXPECT_EQ(found.terminator.wrong, 0);
    }
  }
}

/// The most that a pixel stands out from the mean of the two beside it, inside the limb.
int sharpest_line(const Picture& picture, double radius_px) {
  int sharpest = 0;
  for_ring(picture.size, 0, radius_px, [&](int column, int row) {
    for (const auto& [right, down] : {std::pair{1, 0}, {0, 1}}) {
      const int beside =
          picture.at(column - right, row - down)[0] + picture.at(column + right, row + down)[0];
      sharpest = std::max(sharpest, std::abs(picture.at(column, row)[0] - beside / 2));
    }
  });
  return sharpest;
}

// The tile is a smooth wave through most of the range, so a seam, a line of the wrong mip-map or a
// pinch is a step of 25 to 100 levels. Rounding in texture, filter and picture, with dither,
// makes 4.
TEST(FlatPlanet, ShowsNoSeamOrPinchAtAnyTilingOverAFullTurn) {
  constexpr Size size{201, 201};
  Planet planet;
  planet.spin_deg_s = 1;
  planet.cap_deg = 0;
  planet.colour_map = bitmap_of({256, 256}, [](const Vec2& uv) {
    return Rgb{static_cast<std::uint8_t>(150 + 70 * std::sin(2 * pi * uv.x()) +
                                         25 * std::cos(2 * pi * uv.y())),
               0, 0};
  });
  const Camera camera = facing(planet.direction, planet.diameter_deg);
  for (const double tiling : {1.0, 1.5, 2.3}) {
    for (const double pitch_deg : {0, 55, 90, -90}) {
      planet.tiling = tiling;
      planet.pitch_deg = pitch_deg;
      SkyStudio studio(airless_sky(planet), size);
      for (int spin_deg = 0; spin_deg <= 360; spin_deg += 30) {
        const Picture picture = studio.take(camera, spin_deg);
        ASSERT_GT(brightest(picture.at(100, 100)), 40);
        EXPECT_LE(sharpest_line(picture, 94), 5)
            << "tiling " << tiling << ", pitch " << pitch_deg << ", spin " << spin_deg;
      }
    }
  }
}

TEST(FlatPlanet, NoPixelIsNan) {
  Planet planet;
  planet.tiling = 2.3;
  planet.halo.height = 0.1;
  planet.rings.emplace();
  // A pole on a pixel's centre, rings edge on, the sun in their plane, and a planet straight
  // overhead.
  for (const auto& [kind, pitch_deg, direction] :
       {std::tuple{PlanetKind::rocky, 90, Vec3::UnitX().eval()},
        {PlanetKind::rocky, 0, Vec3::UnitZ()},
        {PlanetKind::gas, -90, Vec3::UnitX()}}) {
    planet.kind = kind;
    planet.pitch_deg = pitch_deg;
    planet.direction = direction;
    SkyStudio studio(airless_sky(planet), {101, 101});
    const std::vector<float> values = studio.take_floats(facing(direction, 24), 0);
    EXPECT_TRUE(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
    EXPECT_GT(values[4 * (50 * 101 + 50)], 0.2) << "the planet is in the picture";
  }
}

}  // namespace
}  // namespace berm
