#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/core/channels.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"

namespace berm {

/// A frame's channels by name, for those that only some runs have, such as an exercise's. A
/// machine's own are found on loading, through its Cab. The scene and the frame must outlive it.
class Readings {
 public:
  Readings(const Scene& scene, const Frame& frame)
      : names_(scene.channel_names), values_(frame.channels) {}

  [[nodiscard]] std::optional<double> find(std::string_view name) const {
    const std::optional<std::size_t> index = find_channel(names_, name);
    return index && *index < values_.size() ? std::optional(values_[*index]) : std::nullopt;
  }

 private:
  std::span<const std::string> names_;
  std::span<const double> values_;
};

}  // namespace berm
