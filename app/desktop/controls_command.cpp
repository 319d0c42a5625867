#include <fmt/core.h>
#include <unistd.h>

#include "app/desktop/cab/cab_reader.h"
#include "app/desktop/commands.h"
#include "app/desktop/controls/diagnosis.h"
#include "app/desktop/controls/profile_file.h"
#include "app/desktop/core/settings.h"

namespace berm {
namespace {

/// Live on a terminal, until it is interrupted. Into a file or a pipe, once.
Exit show_controls() {
  constexpr int period_ms = 50;
  const std::string profile = load_settings().profile;
  Seat seat(load_profile(profile));
  seat.set_layout(default_lever_layout());
  Devices devices;
  const bool terminal = isatty(STDOUT_FILENO) != 0;
  for (std::string shown; SDL_QuitRequested() == 0; SDL_Delay(period_ms)) {
    seat.update(devices.read(), period_ms / 1000.0);
    SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_LASTEVENT);
    const std::string text = fmt::format("Profile: {}\n{}", profile,
                                         describe_controls(seat, unopened_devices(seat.devices())));
    if (!terminal) {
      fmt::print("{}", text);
      break;
    }
    constexpr std::string_view clear_screen = "\033[H\033[J";
    if (std::exchange(shown, text) != text)
      fmt::print("{}{}Ctrl+C ends this.\n", clear_screen, text);
  }
  return Exit::success;
}

}  // namespace

Action declare_controls(CLI::App& /*command*/) { return show_controls; }

}  // namespace berm
