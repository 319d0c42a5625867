#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <future>

#include "app/desktop/commands.h"
#include "app/desktop/demonstration.h"
#include "app/desktop/window/window.h"
#include "render/cameras/cameras.h"
#include "render/renderer.h"
#include "scenarios/recording/recording.h"
#include "sim/core/input_error.h"
#include "training/records/trainee_names.h"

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
  [[maybe_unused]] const std::future<void> preparing =
      std::async(std::launch::async, Renderer::prepare);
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
  [[maybe_unused]] const std::future<Deliveries> delivery =
      std::async(std::launch::async, deliver_waiting);
  try {
    run_window(desk, window);
  } catch (...) {
    close_attempt(desk.player);
    throw;
  }
  close_attempt(desk.player);
  return Exit::success;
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
