#include <gtest/gtest.h>

#include "scenarios/files/world_file.h"
#include "tests/render/sky/sky_studio.h"

namespace berm {
namespace {

/// The outpost's giant, upright and not spinning, as large as the cab sees it at 720p.
class StillGiant : public testing::Test {
 protected:
  static Sky sky() {
    Planet giant = read_world(Table::parse({"site.toml", ""})).sky.planets.front();
    giant.direction = Vec3::UnitX();
    giant.spin_deg_s = giant.pitch_deg = giant.roll_deg = 0;
    giant.rings.reset();
    return airless_sky(giant);
  }

  Picture at(double time_s) { return studio.take(camera, time_s); }

  /// The mean difference in green over some rows, with the second picture moved to the left.
  static double unlikeness(const Picture& first, const Picture& second, int shift_px = 0,
                           int from_row = 70, int rows = 160) {
    double sum = 0;
    for (int row = from_row; row < from_row + rows; ++row) {
      for (int column = 100; column < 200; ++column) {
        sum += std::abs(first.at(column, row)[1] - second.at(column + shift_px, row)[1]);
      }
    }
    return sum / (100.0 * rows);
  }

  SkyStudio studio{sky(), {300, 300}, Quality::low};
  Camera camera = facing(Vec3::UnitX(), sky().planets[0].diameter_deg);
};

TEST_F(StillGiant, BandsMoveBothWaysWithinThirtySeconds) {
  const Picture start = at(0);
  EXPECT_GT(unlikeness(start, at(30)), 8);
  const Picture soon = at(10);
  std::vector<int> shifts_px;
  for (int row = 70; row < 230; row += 10) {
    int best_px = 0;
    for (int shift_px = -12; shift_px <= 12; ++shift_px) {
      if (unlikeness(start, soon, shift_px, row, 10) < unlikeness(start, soon, best_px, row, 10))
        best_px = shift_px;
    }
    shifts_px.push_back(best_px);
  }
  EXPECT_GE(std::ranges::max(shifts_px), 3);
  EXPECT_LE(std::ranges::min(shifts_px), -3);
}

TEST_F(StillGiant, NeitherSmearsNorLoopsInAYear) {
  const Picture start = at(0);
  const double detail = unlikeness(start, start, 2);
  for (int sample = 0; sample <= 32; ++sample) {
    const double time_s = 60 * std::pow(1.5, sample);
    const Picture later = at(time_s);
    EXPECT_NEAR(unlikeness(later, later, 2), detail, 0.4 * detail) << time_s << " s";
    EXPECT_GT(unlikeness(start, later), 8) << time_s << " s";
  }
}

TEST_F(StillGiant, AReplayShowsTheSameSky) {
  const Picture first = at(47.3);
  at(900);
  at(47);
  EXPECT_EQ(at(47.3).pixels, first.pixels);
}

TEST(Skybox, ShowsWhatDirectDrawingDoesAfterAnyEarlierViews) {
  Sky sky = read_world(Table::parse({"site.toml", "time_of_day = 'dusk'"})).sky;
  sky.clouds = 0;
  sky.dusk.stars = sky.day.stars = 0;
  constexpr Size size{640, 360};
  for (const Vec3& aim : {Vec3(1, 0.2, 0.35), Vec3(-0.5, 0.1, 1)}) {
    const Picture direct = SkyStudio(sky, size).take(facing(aim, 45), 60);
    SkyStudio boxed(sky, size, Quality::low);
    boxed.take(facing(aim, 45), 0);
    boxed.take(facing({0.2, 1, 0.3}, 45), 60);
    const Picture kept = boxed.take(facing(aim, 45), 60);
    int unlike = 0;
    for (std::size_t at = 0; at < size.pixels(); ++at) {
      if (std::abs(kept.pixels[at][0] - direct.pixels[at][0]) > 24) ++unlike;
    }
    EXPECT_LT(unlike, size.pixels() / 500) << "only the sharpest edges may differ";
  }
}

TEST_F(StillGiant, ItsTextureIsNotDrawnOutOfView) {
  for (const Vec3& away : {Vec3(-1, 0, 0), Vec3(1, 0.7, 0), Vec3(1, 0, -0.7)}) {
    studio.take(facing(away, 30), 100 * away.sum());
  }
  EXPECT_EQ(studio.pass().weather_draws(), 0);
  studio.take(facing({1, 0.45, 0}, 30), 5);
  EXPECT_EQ(studio.pass().weather_draws(), 1) << "its edge is in view";
}

}  // namespace
}  // namespace berm
