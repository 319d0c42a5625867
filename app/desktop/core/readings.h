#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/core/channels.h"
#include "sim/frame/frame.h"
#include "sim/frame/scene.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm {

/// A frame's channels by name, for the few that a gauge or a sound needs. A name is first looked
/// for among those of the seat's machine. The scene and the frame must outlive it.
class Readings {
 public:
  Readings(const Scene& scene, const Frame& frame)
      : names_(scene.channel_names),
        values_(frame.channels),
        prefix_(frame.seat ? scene.machines[*frame.seat].channel("") : "") {}

  [[nodiscard]] std::optional<double> find(std::string_view name) const {
    std::optional<std::size_t> index;
    if (!prefix_.empty()) index = find_channel(names_, prefix_ + std::string(name));
    if (!index) index = find_channel(names_, name);
    return index && *index < values_.size() ? std::optional(values_[*index]) : std::nullopt;
  }

  /// 0 if the run has no such channel.
  double operator[](std::string_view name) const { return find(name).value_or(0); }

  /// Three channels that differ by x, y or z between `stem` and `unit`.
  [[nodiscard]] Vec3 vector(const std::string& stem, const std::string& unit) const {
    return {(*this)[stem + 'x' + unit], (*this)[stem + 'y' + unit], (*this)[stem + 'z' + unit]};
  }

  [[nodiscard]] Levers levers() const {
    Levers levers{};
    for (const Function function : functions) {
      levers[function] = (*this)["lever." + std::string(name_of(function))];
    }
    return levers;
  }

 private:
  std::span<const std::string> names_;
  std::span<const double> values_;
  std::string prefix_;
};

}  // namespace berm
