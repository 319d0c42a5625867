#include <gmock/gmock.h>
#include <stb_image.h>

#include <array>
#include <memory>

#include "tests/support/released.h"

namespace berm {
namespace {

/// In shares of the picture.
struct Patch {
  double area = 0;
  double x = 0;
  double y = 0;
};

/// Below the sky, nothing in the yard is blue but the excavator.
Patch blue_paint_in(const std::string& path) {
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> rgb(
      stbi_load(path.c_str(), &width, &height, nullptr, 3), stbi_image_free);
  Patch sum;
  for (int i = width * height * 2 / 5; i < width * height; ++i) {
    if (rgb.get()[3 * i + 2] < 1.5 * rgb.get()[3 * i] + 20) continue;
    const int row = i / width;
    sum = {sum.area + 1, sum.x + i % width, sum.y + row};
  }
  return {sum.area / width / height, sum.x / sum.area / width, sum.y / sum.area / height};
}

// Coarsely, since the machine's looks and the lighting are free to change.
TEST(ReleasedYard, IsDrawnWithItsMachineWhereItWas) {
  ReleasedFiles files;
  const Outcome render = files.berm({"render", "yard.berm", "--at", "27", "--size", "320x180",
                                     "--quality", "low", "-o", "now.png"});
  ASSERT_EQ(render.status, 0) << render.err;
  const Patch was = blue_paint_in(files.path("yard-at-27-s.png"));
  const Patch now = blue_paint_in(files.path("now.png"));
  EXPECT_NEAR(now.area, was.area, was.area / 2);
  EXPECT_NEAR(now.x, was.x, 0.05);
  EXPECT_NEAR(now.y, was.y, 0.05);
}

}  // namespace
}  // namespace berm
