#include "app/desktop/controls/mounting.h"

#include <algorithm>

namespace berm {
namespace {

constexpr double deliberate_travel = 0.6;
/// A stick that reads more than this when it is plugged in is being held, not resting off centre.
constexpr double most_off_centre = 0.3;

bool is_plugged_in(std::span<const Device> devices, int id) {
  return std::ranges::count(devices, id, &Device::id) > 0;
}

}  // namespace

Mounting::Mounting(const std::vector<Mount>& mounts) {
  for (const Mount& mount : mounts) places_.push_back({mount, {}});
}

const Mounting::Place* Mounting::place_of(const Device& device) const {
  const auto found = std::ranges::find(places_, std::optional(device.id), &Place::device);
  return found == places_.end() ? nullptr : &*found;
}

std::span<const Binding> Mounting::bindings_of(const Device& device) const {
  if (const Place* place = place_of(device)) return place->mount.bindings;
  const bool awaited =
      std::ranges::any_of(places_, [&](auto& place) { return fits(place, device); });
  if (device.gamepad && !awaited && device.kind != DeviceKind::no_control)
    return gamepad_bindings();
  return {};
}

bool Mounting::fits(const Place& place, const Device& device) const {
  if (place.device || place.mount.bindings.empty() || place_of(device) != nullptr) return false;
  if (!place.mount.identity.empty()) return place.mount.identity == device.identity;
  return !device.gamepad && device.kind != DeviceKind::no_control && device.axes.size() >= 2;
}

bool Mounting::is_stick(const Device& device) const {
  return device.kind == DeviceKind::stick || sprung_.contains(device.identity);
}

void Mounting::watch(const Device& device, double elapsed_s) {
  Device& first = first_seen_.try_emplace(device.id, device).first->second;
  first.take_first_report(device);
  const auto centred = [](const std::optional<double>& axis) {
    return std::abs(axis.value_or(0)) < most_off_centre;
  };
  // One that was plugged in while held over counts from where it is let go.
  for (std::size_t axis = 0; axis < first.axes.size(); ++axis) {
    if (!centred(first.axes[axis]) && centred(device.axes[axis])) first.axes[axis] = 0;
  }

  // A stick has buttons, and a spring that holds it at its centre. What only poses as one seldom
  // has both, or reports at all.
  constexpr double sprung_s = 0.25;
  const auto& axes = device.axes;
  const bool held = !device.buttons.empty() && axes.size() >= 2 && (axes[0] || axes[1]) &&
                    centred(axes[0]) && centred(axes[1]);
  double& centred_s = centred_s_[device.id];
  centred_s = held ? centred_s + elapsed_s : 0;
  if (centred_s >= sprung_s) sprung_.insert(device.identity);
}

void Mounting::seat(Place& place, const Device& device) {
  place.device = device.id;
  place.missed = false;
  if (!place.mount.identity.empty()) return;
  place.mount.identity = device.identity;
  for (Binding& binding : place.mount.bindings) {
    if (binding.button) continue;
    const double found = first_seen_.at(device.id).axes.at(binding.number).value_or(0);
    if (std::abs(found) < most_off_centre) binding.rest = found;
  }
}

void Mounting::fill(Place& place, std::span<const Device> devices) {
  const auto fitting = [&](const Device& device) { return fits(place, device); };
  const auto first = std::ranges::find_if(devices, fitting);
  if (first == devices.end()) return;
  const auto rivals = std::ranges::count_if(places_, [&](const Place& other) {
    return !other.mount.identity.empty() && fits(other, *first);
  });
  // A device that has never been seen might be pedals, so it is never taken on trust.
  if (!place.mount.identity.empty() && rivals == 1 &&
      std::ranges::count_if(devices, fitting) == 1) {
    seat(place, *first);
    return;
  }
  const auto likely = [&](const Device& device) {
    return fitting(device) && (!place.mount.identity.empty() || is_stick(device));
  };
  if (asked_ || std::ranges::none_of(devices, likely)) return;
  const Binding& telling = place.mount.bindings.front();
  const auto moved = std::ranges::find_if(devices, [&](const Device& device) {
    const double before = telling.travel(first_seen_.at(device.id));
    return fitting(device) && telling.travel(device) - before > deliberate_travel;
  });
  if (moved == devices.end()) {
    asked_ = telling.input;
    asks_for_missing_ = place.missed;
  } else {
    seat(place, *moved);
  }
}

void Mounting::track_gamepads(std::span<const Device> devices) {
  std::erase_if(gamepads_in_use_, [&](const auto& gamepad) {
    if (is_plugged_in(devices, gamepad.first)) return false;
    missed_gamepad_ = gamepad.second;
    return true;
  });
  for (const Device& device : devices) {
    if (!device.gamepad || place_of(device) != nullptr || device.kind == DeviceKind::no_control)
      continue;
    if (!first_seen_.contains(device.id)) missed_gamepad_.reset();
    const auto worked = [&](const Binding& bound) {
      return bound.travel(device) > most_off_centre;
    };
    if (std::ranges::any_of(gamepad_bindings(), worked)) gamepads_in_use_[device.id] = device.name;
  }
}

void Mounting::update(std::span<const Device> devices, double elapsed_s) {
  track_gamepads(devices);
  for (const Device& device : devices) watch(device, elapsed_s);
  for (Place& place : places_) {
    if (!place.device || is_plugged_in(devices, *place.device)) continue;
    place.device.reset();
    place.missed = true;
  }
  asked_.reset();
  for (Place& place : places_) fill(place, devices);
}

std::optional<std::string> Mounting::missing() const {
  const auto missed = std::ranges::find(places_, true, &Place::missed);
  return missed == places_.end() ? missed_gamepad_ : missed->mount.name;
}

void Mounting::do_without_missing() {
  for (Place& place : places_) place.missed = false;
  missed_gamepad_.reset();
}

}  // namespace berm
