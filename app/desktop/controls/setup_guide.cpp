#include "app/desktop/controls/setup_guide.h"

#include <algorithm>

namespace berm {
namespace {

// In axis readings, which run from -1 to 1.
constexpr double least_move = 0.45;
constexpr double tremor = 0.04;
constexpr double hold_s = 0.4;

}  // namespace

std::optional<SetupGuide::Found> SetupGuide::most_moved(std::span<const Device> devices) const {
  std::optional<Found> found;
  double most = least_move;
  const bool takes_axis = is_move(asked()) || moves_head(asked());
  for (const Device& device : devices) {
    if (device.kind == DeviceKind::no_control) continue;
    const Device& before = before_.at(device.id);
    for (int button = 0; button < std::ssize(device.buttons); ++button) {
      // A stick's move is never a button, so a finger on the trigger does no harm.
      const bool struck = device.buttons[button] && !before.buttons[button];
      if (struck && step_ >= stick_move_count) return Found{device.id, {asked(), true, button}};
    }
    for (int axis = 0; takes_axis && axis < std::ssize(device.axes); ++axis) {
      const double reading = device.axes[axis].value_or(0);
      const double moved = std::abs(reading - before.axes[axis].value_or(0));
      if (moved <= most) continue;
      most = moved;
      found = Found{device.id, {asked(), false, axis, 0, reading}};
    }
  }
  return found;
}

void SetupGuide::watch(const Device& device) {
  Device& before = before_.try_emplace(device.id, device).first->second;
  before.take_first_report(device);
  if (step_ >= stick_move_count) return;
  // A stick that comes back to its centre has been let go, which is no move.
  for (std::size_t axis = 0; axis < device.axes.size(); ++axis) {
    if (std::abs(before.axes[axis].value_or(0)) > least_move &&
        std::abs(device.axes[axis].value_or(0)) < least_move) {
      before.axes[axis] = 0;
    }
  }
}

bool SetupGuide::held_steady(double reading, double elapsed_s) {
  steady_s_ += elapsed_s;
  if (std::abs(reading - steady_at_) > tremor) {
    steady_at_ = reading;
    steady_s_ = 0;
  }
  return steady_s_ >= hold_s;
}

void SetupGuide::update(std::span<const Device> devices, double elapsed_s) {
  if (done()) return;
  for (const Device& device : devices) watch(device);
  if (!found_) {
    const std::optional<Found> moved = most_moved(devices);
    if (!moved) steady_s_ = 0;
    if (moved && (moved->binding.button || held_steady(moved->binding.end, elapsed_s)))
      found_ = moved;
    return;
  }

  const auto device = std::ranges::find(devices, found_->device, &Device::id);
  if (device == devices.end()) return start_again();
  Binding binding = found_->binding;
  if (binding.button) {
    if (binding.travel(*device) == 0) bind(*device, binding);
    return;
  }
  binding.rest = device->axes[binding.number].value_or(0);
  if (held_steady(binding.rest, elapsed_s) && std::abs(binding.rest - binding.end) > least_move) {
    bind(*device, binding);
  }
}

void SetupGuide::bind(const Device& device, const Binding& binding) {
  const auto index = std::ranges::find(mounted_ids_, device.id) - mounted_ids_.begin();
  if (index == std::ssize(mounts_)) {
    mounted_ids_.push_back(device.id);
    mounts_.push_back({device.name, device.identity, {}});
  }
  std::vector<Binding>& bindings = mounts_[index].bindings;
  const auto same = std::ranges::find_if(bindings, [&](const Binding& other) {
    return other.button == binding.button && other.number == binding.number &&
           (other.end > other.rest) == (binding.end > binding.rest);
  });
  if (same == bindings.end()) {
    bindings.push_back(binding);
    skip();
  } else if (step_ >= stick_move_count && index_of(same->input) < stick_move_count) {
    skip();  // So that a seat with no keyboard can pass over what it does not have.
  } else {
    start_again();
    taken_by_ = same->input;
  }
}

void SetupGuide::skip() {
  step_ = std::min(step_ + 1, step_count);
  start_again();
}

void SetupGuide::start_again() {
  before_.clear();
  found_.reset();
  taken_by_.reset();
  steady_s_ = 0;
}

}  // namespace berm
