#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "app/desktop/commands.h"
#include "app/desktop/window/window.h"

#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/renderer.h"
#include "scenarios/files/folders.h"
#include "scenarios/files/output_files.h"
#include "scenarios/recording/recording.h"
#include "scenarios/simulation/summary.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

Exit open_window(const Programme& programme, const std::string& trainee = "") {
  Desk desk;
  desk.player.set_trainee(trainee);
  // A fault in the scenario is told first, since it would be one on any screen.
  desk.player.open_now(programme);
  if (!has_display()) {
    throw InputError("there is no display for a window; 'berm run' and 'berm render' need none");
  }
  run_window(desk);
  desk.player.close();
  for (const std::string& message : desk.player.take_messages())
    fmt::print(stderr, "{}\n", message);
  return Exit::success;
}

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

}  // namespace

Action declare_start(CLI::App& /*program*/) {
  return [] { return has_display() ? open_window({"sandbox"}) : demonstrate(); };
}

Action declare_play(CLI::App& command) {
  const auto programme = std::make_shared<Programme>();
  const auto trainee = std::make_shared<std::string>();
  command.add_option("scenario", programme->name, "A name or path")->required();
  command.add_option("--trainee", *trainee, "Whose records the attempt goes into")
      ->type_name("NAME");
  declare_run_options(command, programme->options);
  return [programme, trainee] {
    if (is_recording(programme->name)) {
      throw InputError("to carry on from a recording, open it with 'berm watch' and take over");
    }
    return open_window(*programme, *trainee);
  };
}

Action declare_watch(CLI::App& command) {
  const auto programme = std::make_shared<Programme>();
  programme->live = false;
  command.add_option("scenario", programme->name, "A name or path, or a recording")->required();
  declare_run_options(command, programme->options);
  return [programme] { return open_window(*programme); };
}

}  // namespace berm
