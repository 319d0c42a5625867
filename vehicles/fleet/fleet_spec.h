#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "vehicles/model/machine_setup.h"

namespace berm {

struct FleetSpec {
  std::vector<MachineSetup> machines;  ///< The seat's first, if there is one.

  /// Null if there is none. The seat's is "".
  [[nodiscard]] const MachineSetup* find(std::string_view name) const {
    const auto found = std::ranges::find(machines, name, &MachineSetup::name);
    return found == machines.end() ? nullptr : &*found;
  }
};

}  // namespace berm
