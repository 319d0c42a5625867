#pragma once

#include <fmt/core.h>

#include "io/folders.h"
#include "scenarios/simulation/simulation.h"
#include "tests/experiments/experiments.h"
#include "training/runs/open.h"

namespace berm {

/// A scenario of data/laboratory. Later settings win.
inline Scenario laboratory(const std::string& name, Settings own, const Settings& settings = {}) {
  own.insert(own.end(), settings.begin(), settings.end());
  return load_scenario((data_folder() / "laboratory" / (name + ".toml")).string(), {own});
}

inline void run_for(Simulation& simulation, double time_s) {
  for (Step step = 0; step < steps(time_s); ++step) simulation.step({});
}

/// How much longer things take than on Earth.
inline double slowness(const Simulation& simulation) {
  return std::sqrt(earth_gravity_m_s2 / simulation.scene().site.gravity_m_s2);
}

/// Calls `visit(cell, z_m, loose_m)` for every cell that has been worked.
template <class Visit>
void for_each_worked_cell(const Grid& grid, const Surface& surface, Visit visit) {
  for (const auto& [number, tile] : surface) {
    for (int index = 0; index < tile_cells; ++index) {
      const Cell cell = grid.first_cell(number) + Cell{index % tile_side, index / tile_side};
      if (grid.contains(cell)) visit(cell, tile->z_m[index], tile->loose_m[index]);
    }
  }
}

}  // namespace berm
