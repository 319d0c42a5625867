#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <future>

#include "app/desktop/commands.h"
#include "app/desktop/window/window.h"
#include "render/cameras/cameras.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/renderer.h"
#include "scenarios/files/folders.h"
#include "scenarios/files/output_files.h"
#include "scenarios/recording/recording.h"
#include "scenarios/records/trainee_names.h"
#include "scenarios/simulation/summary.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

void close_attempt(Player& player) {
  player.close();
  for (const std::string& message : player.take_messages()) fmt::print(stderr, "{}\n", message);
}

struct Sitting {
  Programme programme;
  std::string trainee{};
  bool instructed = false;
  WindowOptions window{};
};

Exit open_window(const Sitting& sitting) {
  const auto& [programme, trainee, instructed, window] = sitting;
  const std::future<void> preparing = std::async(std::launch::async, Renderer::prepare);
  Desk desk;
  if (!trainee.empty()) desk.player.set_trainee(tidy_name(trainee));
  if (instructed) desk.panel = PanelPlace::window;
  // A fault in the scenario is told first, since it would be one on any screen.
  desk.player.open_now(programme);
  if (programme.camera)
    aim_camera(*desk.player.moment().scene, *desk.player.moment().frame, *programme.camera);
  // Held from here on, so that the window opens on the display that was checked.
  const SdlSystem video = start_video();
  if (!window.one_frame && !has_display()) {
    throw InputError("there is no display for a window; 'berm run' and 'berm render' need none");
  }
  const std::future<Deliveries> delivery = std::async(std::launch::async, deliver_waiting);
  try {
    run_window(desk, window);
  } catch (...) {
    close_attempt(desk.player);
    throw;
  }
  close_attempt(desk.player);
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
  return [] {
    return has_display() ? open_window({{.name = "sandbox", .opening = Programme::Opening::menu}})
                         : demonstrate();
  };
}

Action declare_play(CLI::App& command) {
  const auto sitting = std::make_shared<Sitting>();
  command.add_option("scenario", sitting->programme.name, "A name or path")->required();
  command.add_option("--trainee", sitting->trainee, "Whose records the attempt goes into")
      ->type_name("NAME");
  command.add_flag("--instructor", sitting->instructed,
                   "Open the instructor's panel in a second window");
  command.add_flag("--one-frame", sitting->window.one_frame,
                   "Close after the first picture, to try a computer");
  declare_run_options(command, sitting->programme.options);
  return [sitting] {
    if (is_recording(sitting->programme.name)) {
      throw InputError("to carry on from a recording, open it with 'berm watch' and take over");
    }
    return open_window(*sitting);
  };
}

Action declare_watch(CLI::App& command) {
  const auto programme = std::make_shared<Programme>();
  programme->live = false;
  command.add_option("scenario", programme->name, "A name or path, or a recording")->required();
  command.add_option("--camera", programme->camera, "Else the script's cuts are followed")
      ->type_name("NAME");
  declare_run_options(command, programme->options);
  return [programme] { return open_window({*programme}); };
}

}  // namespace berm
