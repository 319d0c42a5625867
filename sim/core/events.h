#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/geometry.h"
#include "sim/core/units.h"

namespace berm {

/// Something that happened once, such as a "collision" or a "cave-in".
struct Event {
  Step step = 0;
  std::string kind;
  std::string detail;
  Vec3 at_m = Vec3::Zero();
  /// The name of the machine that it is about, which is "" for the seat's.
  std::optional<std::string> machine{};

  template <class Archive>
  void serialize(Archive& archive) {
    archive(step, kind, detail, at_m, machine);
  }
};

/// Only ever appended to, so an event's number is its index.
using EventLog = std::vector<Event>;

}  // namespace berm
