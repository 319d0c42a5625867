#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "scenarios/simulation/simulation.h"

// The files that a run leaves for other programs to read.

namespace berm {

/// A CSV file with a row for each step and a column for each channel.
class Telemetry final : public Observer {
 public:
  /// Attaches itself to the simulation.
  Telemetry(Simulation& simulation, std::filesystem::path path);

  void observe(const Simulation& simulation) override;
  /// Throws if any of it could not be written.
  void finish();

 private:
  std::filesystem::path path_;
  std::ofstream file_;
  std::string row_;
};

/// terrain.tif, spoil.tif and grains.csv, and with a design cutfill.tif.
void write_as_built(const Simulation& simulation, const std::filesystem::path& folder);

}  // namespace berm
