#include <gmock/gmock.h>
#include <stb_image.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <memory>
#include <thread>

#include "tests/support/program.h"

namespace berm {
namespace {

using testing::HasSubstr;

/// The share of a PNG file's pixels that are white, once it is known to be of this size and to have
/// no grey in it.
double white_share(const std::string& path, int width, int height) {
  std::array<int, 3> found{};
  const std::unique_ptr<stbi_uc, void (*)(void*)> grey(
      stbi_load(path.c_str(), &found[0], &found[1], &found[2], 1), stbi_image_free);
  EXPECT_THAT(found, testing::ElementsAre(width, height, 3));
  if (!grey) return 0;
  const std::vector<stbi_uc> pixels(grey.get(), grey.get() + found[0] * found[1]);
  EXPECT_THAT(pixels, testing::Each(testing::AnyOf(0, 255)));
  return static_cast<double>(std::ranges::count(pixels, 255)) / static_cast<double>(pixels.size());
}

TEST(Render, LeavesNothingOfAVideoThatIsStopped) {
  Workplace place;
  std::filesystem::create_directory(place.path("films"));
  const pid_t program = place.start_berm({"render", "sandbox", "--for", "100", "--size", "160x90",
                                          "--quality", "low", "-o", "films/dig.mp4"});
  while (std::filesystem::is_empty(place.path("films"))) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  kill(program, SIGTERM);
  EXPECT_EQ(place.finish(program).status, -1);
  EXPECT_TRUE(std::filesystem::is_empty(place.path("films")));
}

TEST(Render, NeverReplacesAFileThatItReads) {
  Workplace place;
  place.write("idle.toml", "duration_s = 1");
  ASSERT_EQ(place.berm({"run", "idle.toml", "--out", "out"}).status, 0);
  const std::string recording = place.read("out/recording.berm");
  for (const char* name : {"link.png", "link.mp4"}) {
    std::filesystem::create_symlink("out/recording.berm", place.path(name));
    EXPECT_THAT(place.berm({"render", "out/recording.berm", "-o", name}).err,
                HasSubstr("this command reads it"));
    EXPECT_TRUE(place.read(name) == recording);
  }
}

TEST(Render, DrawsAMomentOfAScenarioOrItsRecordingWithNoDisplay) {
  Workplace place;
  ASSERT_EQ(place.berm({"run", "demonstration", "--set", "duration_s=5", "--out", "run"}).status,
            0);
  const auto soil_in = [&](const std::string& source, const std::string& at_s) {
    const Outcome render =
        place.berm({"render", source, "-o", "new/mask.png", "--at", at_s, "--camera", "bucket",
                    "--size", "160x90", "--quality", "LOW", "--view", "soil-mask"});
    EXPECT_EQ(render.status, 0) << render.err;
    return white_share(place.path("new/mask.png"), 160, 90);
  };
  const double live = soil_in("demonstration", "5");
  EXPECT_GT(live, 0.005);
  EXPECT_NEAR(soil_in("run/recording.berm", "5"), live, 0.1 * live);
  EXPECT_EQ(soil_in("demonstration", "0"), 0);
}

TEST(Render, RefusesWhatItCannotDrawAndWritesNothing) {
  Workplace place;
  const auto refusal = [&](Words options) {
    options.insert(options.begin(), {"render", "demonstration", "--set", "duration_s=0.5", "-o"});
    const Outcome render = place.berm(options);
    EXPECT_EQ(render.status, 2);
    return render.err;
  };
  EXPECT_THAT(refusal({"a.gif"}), HasSubstr(".png"));
  EXPECT_THAT(refusal({"a.png", "--size", "big"}), HasSubstr("1280x720"));
  EXPECT_THAT(refusal({"a.png", "--size", "99999x10"}), HasSubstr("8192"));
  EXPECT_THAT(refusal({"a.png", "--camera", "drone"}), HasSubstr("cab, orbit"));
  EXPECT_THAT(refusal({"a.png", "--quality", "ultra"}), HasSubstr("medium"));
  EXPECT_THAT(refusal({"a.png", "--screens", "2"}), HasSubstr("1,3"));
  EXPECT_THAT(refusal({"a.png", "--screen-angle", "nan"}), HasSubstr("30 to 90"));
  EXPECT_THAT(refusal({"a.png", "--at", "9"}), HasSubstr("ends at 0.50 s"));
  EXPECT_FALSE(std::filesystem::exists(place.path("a.png")));
}

}  // namespace
}  // namespace berm
