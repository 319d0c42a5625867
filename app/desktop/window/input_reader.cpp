#include "app/desktop/window/input_reader.h"

namespace berm {

void InputReader::poll(double elapsed_s, double px_per_point) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) route(event, px_per_point);
  const std::vector<Device> devices = devices_.read();
  desk_.seat->update(devices, elapsed_s);
  const std::vector<SDL_Keycode> keys = desk_.seat->take_keys();
  if (const auto guide = desk_.guide.lock(); *guide) {
    (*guide)->update(devices, elapsed_s);
    return;
  }
  for (const SDL_Keycode key : keys) desk_.gestures->push_back({.key = key});
  rumble(elapsed_s);
}

void InputReader::route(const SDL_Event& event, double px_per_point) {
  using enum Gesture::Kind;
  const auto pointer = [&](Gesture::Kind kind, int x, int y) {
    desk_.gestures->push_back({.kind = kind, .at_px = Vec2(x, y) * px_per_point});
  };
  switch (event.type) {
    case SDL_QUIT:
      desk_.closing = true;
      break;
    case SDL_WINDOWEVENT:
      // The release of a key will go to another window, so it cannot be waited for.
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) desk_.seat->keyboard().release_all();
      break;
    case SDL_KEYDOWN:
      desk_.seat->keyboard().set(event.key.keysym.scancode, true);
      desk_.gestures->push_back({.key = event.key.keysym.sym, .repeated = event.key.repeat != 0});
      break;
    case SDL_KEYUP:
      desk_.seat->keyboard().set(event.key.keysym.scancode, false);
      break;
    case SDL_TEXTINPUT:
      desk_.gestures->push_back({.kind = text, .text = event.text.text});
      break;
    case SDL_MOUSEMOTION:
      pointer(move, event.motion.x, event.motion.y);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      pointer(event.type == SDL_MOUSEBUTTONDOWN ? press : release, event.button.x, event.button.y);
      break;
    case SDL_MOUSEWHEEL:
      desk_.gestures->push_back({.kind = wheel, .notches = event.wheel.y});
      break;
    default:
      break;
  }
}

void InputReader::rumble(double elapsed_s) {
  constexpr double stall_strength = 0.35;
  constexpr double renew_s = 0.1;
  const Moment moment = desk_.player.moment();
  const bool struck = std::exchange(blows_, moment.blows) != moment.blows;
  rumbling_s_ += elapsed_s;
  if (!moment.programme.live || !moment.moving) return;
  if (struck || (moment.cues.stalled() && rumbling_s_ > renew_s)) {
    devices_.rumble(struck ? moment.cues.blow : stall_strength * moment.cues.relief);
    rumbling_s_ = 0;
  }
}

}  // namespace berm
