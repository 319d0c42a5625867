#pragma once

#include <optional>
#include <vector>

#include "sim/frame/frame.h"

namespace berm {

struct LammpsRun {
  double cpu_s = 0;  ///< Of the stepping alone: neither its start-up nor its files count.
  std::vector<std::vector<Grain>> samples;  ///< At the end of each leg.
};

/// Lets grains fall on the plane z = 0 in LAMMPS, on one core, for some legs of equal length.
/// None if its program, lmp, is not installed.
std::optional<LammpsRun> run_lammps(const std::vector<Grain>& start, double gravity_m_s2, int legs,
                                    double leg_s);

}  // namespace berm
