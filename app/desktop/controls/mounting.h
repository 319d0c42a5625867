#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>

#include "app/desktop/controls/profile.h"

namespace berm {

/// Which device sits in which mount. A device takes the mount that it alone fits. Where that cannot
/// be told, as with twin sticks, it does nothing until the operator has made one move with it.
/// That move is asked for only once some device is known to be a stick.
class Mounting {
 public:
  explicit Mounting(const std::vector<Mount>& mounts);

  void update(std::span<const Device> devices, double elapsed_s);

  /// What a device works: nothing, while it has no mount and is not a gamepad.
  [[nodiscard]] std::span<const Binding> bindings_of(const Device& device) const;

  /// The move that would tell one device from another.
  [[nodiscard]] std::optional<Input> asked() const { return asked_; }
  /// That move would bring back a device that has been unplugged.
  [[nodiscard]] bool asks_for_missing() const { return asked_ && asks_for_missing_; }

  /// The name of a device that was in use and has been unplugged.
  [[nodiscard]] std::optional<std::string> missing() const;
  void do_without_missing();

 private:
  struct Place {
    Mount mount;
    std::optional<int> device;
    bool missed = false;
  };

  [[nodiscard]] const Place* place_of(const Device& device) const;
  [[nodiscard]] bool fits(const Place& place, const Device& device) const;
  [[nodiscard]] bool is_stick(const Device& device) const;
  void watch(const Device& device, double elapsed_s);
  void fill(Place& place, std::span<const Device> devices);
  void seat(Place& place, const Device& device);
  void track_gamepads(std::span<const Device> devices);

  std::vector<Place> places_;
  std::optional<Input> asked_;
  bool asks_for_missing_ = false;
  std::map<int, Device> first_seen_;
  std::map<int, double> centred_s_;
  std::set<std::string> sprung_;  ///< The identities of devices that have stood at their centre.
  std::map<int, std::string> gamepads_in_use_;
  std::optional<std::string> missed_gamepad_;
};

}  // namespace berm
