#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace berm {

/// The named quantities of a run. Each is registered where it is computed; users of a channel
/// resolve its name to an index once, on loading.
class Channels {
 public:
  /// `read` must stay valid for as long as the channels are sampled.
  void add(std::string name, std::function<double()> read);

  /// Adds a channel for each axis of a vector: "tip." and "_m" give tip.x_m, tip.y_m and tip.z_m.
  template <class Read>
  void add_vector(const std::string& prefix, std::string_view unit, Read read) {
    for (int axis = 0; axis < 3; ++axis) {
      add((prefix + "xyz"[axis]).append(unit), [read, axis] { return read()[axis]; });
    }
  }

  /// Goes before the name of each channel that is added from now on.
  void set_prefix(std::string prefix) { prefix_ = std::move(prefix); }

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  /// Reads every channel, in the order of names().
  void sample(std::vector<double>& values) const;

 private:
  std::string prefix_;
  std::vector<std::string> names_;
  std::vector<std::function<double()>> readers_;
};

std::optional<std::size_t> find_channel(std::span<const std::string> names, std::string_view name);

}  // namespace berm
