#include "app/desktop/demonstration.h"

#include <fmt/core.h>

#include <utility>

#include "io/folders.h"
#include "io/output_files.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/renderer.h"
#include "scenarios/recording/playback.h"
#include "scenarios/simulation/summary.h"
#include "training/runs/open.h"

namespace berm {
namespace {

/// Keeps the last frame in which the bucket has half emptied.
class Photographer final : public Observer {
 public:
  void observe(const Simulation& simulation) override {
    const bool half_full = simulation.channel("bucket.fill") > 0.5;
    if (std::exchange(half_full_, half_full) && !half_full) frame_ = simulation.frame();
  }

  [[nodiscard]] const Frame& frame() const { return frame_; }

 private:
  bool half_full_ = false;
  Frame frame_;
};

}  // namespace

Exit demonstrate() {
  fmt::print(stderr, "There is no display, so here is the demonstration dig, run headless.\n");
  const Run run = open_run("demonstration", {});
  Photographer photographer;
  run.simulation->attach(photographer);
  const Summary summary = run_to_end(*run.simulation, run.next_commands);
  fmt::print("{}", summary.to_text());

  constexpr Size size{1280, 720};
  const Scene& scene = run.simulation->scene();
  const OffscreenContext context(size);
  Renderer renderer(scene, data_folder() / "shaders", Quality::high);
  // From the west, so that the giant stands behind the work.
  const Camera camera = Camera::looking({-14, 0.5, 3.4}, {1, 3.4, 3.6}, 44);
  renderer.draw(photographer.frame(), camera, size);
  const std::vector<char> png = encode_png(read_picture(size));
  const std::filesystem::path path = home_folder() / "demonstration.png";
  make_folder(path.parent_path());
  write_text(path, {png.data(), png.size()});
  fmt::print("Saved a picture: {}\n", path.string());
  return summary.passed() ? Exit::success : Exit::check_failed;
}

}  // namespace berm
