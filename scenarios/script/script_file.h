#pragma once

#include "scenarios/files/table.h"
#include "scenarios/script/clumsiness.h"
#include "scenarios/script/script.h"
#include "sim/frame/scene.h"
#include "vehicles/fleet_spec.h"

namespace berm {

/// What a script may refer to.
struct Setting {
  const FleetSpec* fleet;
  Grid site;
  std::vector<FixedCamera> cameras;  ///< The scenario's own.
  bool has_design = false;
};

/// The [[script]] of a scenario; empty if it has none.
Script read_script(const Table& scenario, const Setting& setting);

/// [operator].
Clumsiness read_clumsiness(const Table& table);

}  // namespace berm
