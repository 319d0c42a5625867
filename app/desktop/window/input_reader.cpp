#include "app/desktop/window/input_reader.h"

#include "app/desktop/window/gl_window.h"

namespace berm {
namespace {

/// A layout in another alphabet has the Latin letters on its keys too, as an American one does.
SDL_Keycode latin_key(const SDL_Keysym& key) {
  constexpr SDL_Keycode last_latin = 0x24F;
  const bool letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return letter && key.sym > last_latin ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

}  // namespace

void InputReader::poll(double elapsed_s) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) route(event);
  if (desk_.panel == PanelPlace::docked) desk_.seat->keyboard().release_all();
  const std::vector<Device> devices = devices_.read();
  desk_.seat->update(devices, elapsed_s);
  const std::vector<SDL_Keycode> keys = desk_.seat->take_keys();
  if (const auto guide = desk_.guide.lock(); *guide) {
    (*guide)->update(devices, elapsed_s);
    return;
  }
  for (const SDL_Keycode key : keys) desk_.gestures->push_back({.key = key, .by_device = true});
  rumble(elapsed_s);
}

Guarded<std::vector<Gesture>>& InputReader::gestures_in(Uint32 window) {
  return window == panel_window_ ? desk_.panel_gestures : desk_.gestures;
}

void InputReader::route_window(const SDL_WindowEvent& event) {
  if (event.windowID == panel_window_) {
    if (event.event == SDL_WINDOWEVENT_CLOSE) desk_.panel = PanelPlace::hidden;
    return;
  }
  // SDL_QUIT comes only when the last window is closed.
  if (event.event == SDL_WINDOWEVENT_CLOSE) desk_.closing = true;
  // The release of a key will go to another window, so it cannot be waited for.
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) desk_.seat->keyboard().release_all();
  if (event.event == SDL_WINDOWEVENT_MINIMIZED) desk_.minimised = true;
  if (event.event == SDL_WINDOWEVENT_RESTORED || event.event == SDL_WINDOWEVENT_MAXIMIZED)
    desk_.minimised = false;
}

void InputReader::route_key(const SDL_KeyboardEvent& event) {
  const bool down = event.type == SDL_KEYDOWN;
  // Here, and not by the screens, so that the very next key already goes to the panel.
  if (event.keysym.sym == SDLK_F9) {
    const PanelPlace wanted =
        (event.keysym.mod & KMOD_SHIFT) != 0 ? PanelPlace::window : PanelPlace::docked;
    if (down && event.repeat == 0)
      desk_.panel = desk_.panel == wanted ? PanelPlace::hidden : wanted;
    return;
  }
  const bool for_machine = event.windowID != panel_window_ && desk_.panel != PanelPlace::docked;
  // A key that was held over from the panel is not taken up by its repeats.
  if (for_machine && event.repeat == 0) desk_.seat->keyboard().set(event.keysym.scancode, down);
  if (down)
    gestures_in(event.windowID)
        ->push_back({.key = latin_key(event.keysym),
                     .place = event.keysym.scancode,
                     .repeated = event.repeat != 0});
}

void InputReader::route(const SDL_Event& event) {
  using enum Gesture::Kind;
  const auto pointer = [&](Gesture::Kind kind, const auto& mouse) {
    const double density = px_per_point(SDL_GetWindowFromID(mouse.windowID));
    gestures_in(mouse.windowID)
        ->push_back({.kind = kind, .at_px = Vec2(mouse.x, mouse.y) * density});
  };
  switch (event.type) {
    case SDL_QUIT:
      desk_.closing = true;
      break;
    case SDL_WINDOWEVENT:
      route_window(event.window);
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      route_key(event.key);
      break;
    case SDL_TEXTINPUT:
      gestures_in(event.text.windowID)->push_back({.kind = text, .text = event.text.text});
      break;
    case SDL_MOUSEMOTION:
      pointer(move, event.motion);
      if ((event.motion.state & SDL_BUTTON_RMASK) != 0 && event.motion.windowID != panel_window_) {
        desk_.gestures->push_back(
            {.kind = right_drag, .by_px = Vec2(event.motion.xrel, event.motion.yrel)});
      }
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button != SDL_BUTTON_LEFT) break;
      pointer(event.type == SDL_MOUSEBUTTONDOWN ? press : release, event.button);
      break;
    case SDL_MOUSEWHEEL:
      gestures_in(event.wheel.windowID)->push_back({.kind = wheel, .notches = event.wheel.y});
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
