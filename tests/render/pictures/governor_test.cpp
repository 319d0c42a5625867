#include "render/core/governor.h"

#include <gtest/gtest.h>

#include <utility>

#include "sim/core/random.h"

namespace berm {
namespace {

constexpr double full_hd = 1920 * 1080;
constexpr double frame_budget_s = 0.014;

/// A part of each picture's time is fixed and the rest goes with its pixels. Each quality costs
/// twice as much as the last.
struct Computer {
  double low_full_hd_s = 0;

  [[nodiscard]] double time_s(const Governor& governor) const {
    return low_full_hd_s * (1 << static_cast<int>(governor.quality())) *
           (0.1 + 0.9 * governor.pixels(full_hd) / full_hd);
  }

  /// With a jitter of 8%, and a pause after every 500 pictures. Returns how often anything changed.
  int work(Governor& governor, int pictures) const {
    int changes = 0;
    for (int picture = 1; picture <= pictures; ++picture) {
      const std::pair before(governor.quality(), governor.pixels(full_hd));
      governor.observe(time_s(governor) * (1 + 0.08 * random_signed(picture, 0)), full_hd);
      if (picture % 500 == 0) governor.rest();
      changes += before != std::pair(governor.quality(), governor.pixels(full_hd)) ? 1 : 0;
    }
    return changes;
  }
};

TEST(Governor, SettlesWithinItsBudgetOnAnyComputerFromAnyStart) {
  for (int slower = 0; slower <= 32; ++slower) {
    const double time_s = 0.0005 * std::pow(1.17, slower);
    for (const Quality first : {Quality::low, Quality::medium, Quality::high}) {
      const Computer computer{time_s};
      Governor governor(first, frame_budget_s);
      computer.work(governor, 3000);
      EXPECT_LE(computer.work(governor, 2000), 1) << time_s;
      EXPECT_LT(computer.time_s(governor), 1.04 * frame_budget_s) << time_s;
      if (governor.quality() != Quality::high) {
        EXPECT_GT(computer.time_s(governor), 0.35 * frame_budget_s) << time_s;
      }
    }
  }
}

TEST(Governor, GivesUpPixelsBeforeFeatures) {
  Governor governor(Quality::high, frame_budget_s);
  const Computer weak{0.02};
  double last_pixels = 0;
  for (int picture = 0; picture < 500 && governor.quality() == Quality::high; ++picture) {
    last_pixels = governor.pixels(full_hd);
    governor.observe(weak.time_s(governor), full_hd);
  }
  EXPECT_EQ(governor.quality(), Quality::medium);
  EXPECT_EQ(last_pixels, full_hd / 2);
}

TEST(Governor, AddsPixelsAtOnceAndFeaturesOnlyAtRest) {
  Governor governor(Quality::low, frame_budget_s);
  EXPECT_EQ(governor.pixels(full_hd), 640 * 360);
  Computer{0.001}.work(governor, 400);
  EXPECT_EQ(governor.pixels(full_hd), full_hd);
  EXPECT_EQ(governor.quality(), Quality::low);
  governor.rest();
  EXPECT_EQ(governor.quality(), Quality::medium);
}

TEST(Governor, IgnoresAFewLongPictures) {
  Governor governor(Quality::medium, frame_budget_s);
  for (int picture = 0; picture < 1000; ++picture) {
    governor.observe(picture % 50 < 2 ? 1.5 : 0.012, full_hd);
    ASSERT_EQ(governor.pixels(full_hd), full_hd);
  }
}

TEST(Governor, KeepsAHopelessComputerLegible) {
  Governor governor(Quality::high, frame_budget_s);
  Computer{3}.work(governor, 100);
  EXPECT_EQ(governor.quality(), Quality::low);
  EXPECT_EQ(governor.pixels(full_hd), 480 * 270);
  EXPECT_EQ(governor.pixels(320 * 180), 320 * 180);
}

}  // namespace
}  // namespace berm
