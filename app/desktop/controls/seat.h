#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/desktop/controls/head.h"
#include "app/desktop/controls/keyboard.h"
#include "app/desktop/controls/lever_layout.h"
#include "app/desktop/controls/mounting.h"

namespace berm {

/// What the seat asks of whoever sits in it.
struct SeatNotice {
  std::string title;
  std::string detail;
};

/// Turns every device and the keyboard into the machine's Controls, safely: the hydraulics unlock
/// only with every control at rest, and lock again whenever a device comes or goes.
class Seat {
 public:
  explicit Seat(const Profile& profile = {}) : profile_(profile), mounting_(profile.mounts) {}

  void set_profile(const Profile& profile);
  /// That of the machine which it is in. Until it has one, the sticks work nothing.
  void set_layout(LeverLayout layout) { layout_ = std::move(layout); }
  Keyboard& keyboard() { return keyboard_; }
  void update(std::vector<Device> devices, double elapsed_s);

  /// While it is parked, the sticks work menus and not the machine.
  void park(bool parked) { parked_ = parked; }
  /// Puts the switches as a run starts with them, or as a machine has them that is taken over.
  void set_switches(const Controls& controls);
  /// How far to the left the mouse has turned the view from the cab. The gaze goes with it.
  void set_view_deg(double turned_deg) { view_deg_ = turned_deg; }
  void do_without_missing() { mounting_.do_without_missing(); }

  [[nodiscard]] const Controls& controls() const { return controls_; }
  [[nodiscard]] const Inputs& inputs() const { return inputs_; }
  [[nodiscard]] const Profile& profile() const { return profile_; }
  [[nodiscard]] const LeverLayout& layout() const { return layout_; }
  [[nodiscard]] std::string_view effect_of(Input input) const {
    return layout_.effect_of(profile_.pattern, input);
  }
  [[nodiscard]] const std::vector<Device>& devices() const { return devices_; }
  [[nodiscard]] const Mounting& mounting() const { return mounting_; }
  /// Of the hats and the look keys: x right, y up.
  [[nodiscard]] Vec2 look() const { return parked_ ? Vec2::Zero() : look_of(inputs_); }
  /// It moves whichever camera is in use, so a look round counts from any.
  [[nodiscard]] const Head& head() const { return head_; }
  /// A stick's hat turns the head, unless it is bound to something else.
  [[nodiscard]] bool looks_by_hat(const Device& device) const;
  /// The hydraulics may be locked with it down, until every control is at rest.
  [[nodiscard]] bool lock_lever_up() const { return lock_lever_up_; }
  /// The machine was last worked by keys, and not by a device.
  [[nodiscard]] bool on_keyboard() const { return on_keyboard_; }
  /// A device that was in use has gone, so the run must wait.
  [[nodiscard]] bool holds_run() const { return mounting_.missing().has_value(); }
  [[nodiscard]] std::optional<SeatNotice> notice() const;

  /// What sticks and buttons have asked of the screens, as the keys that do the same.
  std::vector<SDL_Keycode> take_keys() { return std::exchange(keys_, {}); }

 private:
  [[nodiscard]] std::optional<Input> off_rest() const;
  [[nodiscard]] std::optional<SeatNotice> warning() const;
  [[nodiscard]] bool was_held_over(const Device& device) const;
  void read_device(const Device& device, Inputs& inputs, double elapsed_s);
  void work_switches(const Inputs& before, double elapsed_s);
  void turn_head(double elapsed_s);
  void work_screens(const Inputs& now, const Vec2& hats, double elapsed_s);

  Profile profile_;
  LeverLayout layout_;
  Mounting mounting_;
  Keyboard keyboard_;
  std::vector<Device> devices_;
  std::vector<int> working_ids_;
  Inputs inputs_;
  Inputs device_inputs_;
  Head head_;
  Controls controls_{.unlocked = false};
  std::map<std::pair<int, Input>, double> held_s_;  ///< By device, of buttons that tap and hold.
  double view_deg_ = 0;
  bool on_keyboard_ = false;
  bool lock_lever_up_ = false;
  bool parked_ = false;
  std::vector<SDL_Keycode> keys_;
  SDL_Keycode arrow_ = SDLK_UNKNOWN;
  double repeat_in_s_ = 0;
};

}  // namespace berm
