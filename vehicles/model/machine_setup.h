#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "sim/core/geometry.h"
#include "vehicles/controls/controls.h"

namespace berm {

class Machine;
class World;

/// A machine as a scenario asks for it: what is known of it before there is a world to build it in.
struct MachineSetup {
  std::string name;  ///< "" for the seat's.
  std::string kind;
  Vec2 at_m = Vec2::Zero();
  std::vector<LeverSpec> levers;  ///< With none, it has a driver of its own and no seat.
  double tool_width_m = 0;
  bool has_bed = false;
  std::function<std::unique_ptr<Machine>(const std::string& name, World& world)> build;
  std::string where{};  ///< File and line, for one of the crew.

  [[nodiscard]] std::vector<std::string> lever_names() const {
    std::vector<std::string> names;
    names.reserve(levers.size());
    for (const LeverSpec& lever : levers) names.push_back(lever.name);
    return names;
  }
};

}  // namespace berm
