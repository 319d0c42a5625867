#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "app/desktop/commands.h"
#include "app/desktop/window/window.h"
#include "render/cameras/cameras.h"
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

/// Keeps the frame in which the most soil is falling from the bucket.
class Photographer final : public Observer {
 public:
  void observe(const Simulation& simulation) override {
    const double load_kg = simulation.channel("bucket.load_kg");
    const double poured_kg = std::exchange(load_kg_, load_kg) - load_kg;
    if (poured_kg < most_poured_kg_) return;
    most_poured_kg_ = poured_kg;
    frame_ = simulation.frame();
  }

  [[nodiscard]] const Frame& frame() const { return frame_; }

 private:
  double load_kg_ = 0;
  double most_poured_kg_ = 0;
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
  renderer.draw(photographer.frame(), aim_camera(scene, photographer.frame(), "orbit"), size);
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
