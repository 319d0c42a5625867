#pragma once

#include <map>
#include <optional>
#include <span>

#include "app/desktop/controls/profile.h"

namespace berm {

/// Binds any devices by asking for each move in turn. It measures an axis's end while it is held
/// there and its rest once it has been let go, since before it is touched it may read anything.
class SetupGuide {
 public:
  /// It asks for every input as far as looking right, and then for the other moves of the head.
  static constexpr int first_steps = index_of(Input::look_right) + 1;
  static constexpr int step_count = first_steps + input_count - index_of(Input::look_up);

  void update(std::span<const Device> devices, double elapsed_s);
  /// Leaves the input that is asked for unbound.
  void skip();

  [[nodiscard]] bool done() const { return step_ == step_count; }
  [[nodiscard]] int step() const { return step_; }
  [[nodiscard]] Input asked() const {
    return static_cast<Input>(step_ < first_steps ? step_ : step_ + input_count - step_count);
  }
  /// The end has been measured, and the control should be let go.
  [[nodiscard]] bool letting_go() const { return found_.has_value(); }
  /// What the control that was last offered does already.
  [[nodiscard]] std::optional<Input> taken_by() const { return taken_by_; }
  [[nodiscard]] const std::vector<Mount>& mounts() const { return mounts_; }

 private:
  struct Found {
    int device = 0;
    Binding binding;
  };

  [[nodiscard]] std::optional<Found> most_moved(std::span<const Device> devices) const;
  void watch(const Device& device);
  bool held_steady(double reading, double elapsed_s);
  void bind(const Device& device, const Binding& binding);
  void start_again();

  int step_ = 0;
  std::map<int, Device> before_;
  std::optional<Found> found_;
  std::optional<Input> taken_by_;
  double steady_at_ = 0;
  double steady_s_ = 0;
  std::vector<Mount> mounts_;
  std::vector<int> mounted_ids_;
};

}  // namespace berm
