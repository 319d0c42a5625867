#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/frame/scene.h"
#include "sim/ground/earthworks.h"

namespace berm {

/// A packed cylinder of grains on the ground, released at the start.
struct GrainColumn {
  SoilId soil = 0;
  Vec2 at_m = Vec2::Zero();
  double radius_m = 1;
  double height_m = 1;
};

/// A stream of grains from a level, round outlet.
struct Pour {
  SoilId soil = 0;
  Vec3 at_m = Vec3::Zero();
  double radius_m = 0.2;
  double rate_kg_s = 200;
  double mass_kg = 1000;
};

/// A flat plate on a fixed path. It faces the way that it moves.
struct Blade {
  Vec3 edge_m = Vec3::Zero();  ///< The middle of the cutting edge.
  double width_m = 1.2;
  double length_m = 1;
  double rake_deg = 45;  ///< From the horizontal.
  Vec3 velocity_m_s = Vec3::UnitX();
};

/// A flat disc that is pushed straight down from the surface.
struct Plate {
  Vec2 at_m = Vec2::Zero();
  double diameter_m = 0.3;
  double speed_m_s = 0.02;
};

/// Measures the ground within a circle.
struct Probe {
  std::string name;
  Vec2 at_m = Vec2::Zero();
  double radius_m = 1;
};

/// A stone, buried or loose.
struct Boulder {
  Vec3 at_m = Vec3::Zero();  ///< Its centre.
  double diameter_m = 0.6;   ///< Of the ball of equal volume.
  double density_kg_m3 = 2650;
};

/// A straight length of pipe, buried or loose.
struct Pipe {
  Vec3 from_m = Vec3::Zero();
  Vec3 to_m = Vec3::UnitX();
  double diameter_m = 0.3;
  double mass_kg = 200;
};

/// Everything in a world besides its vehicles.
struct WorldSpec {
  Site site;
  std::uint64_t seed = 1;
  bool settle = true;         ///< False keeps grains as grains, and awake.
  int grain_budget = 30'000;  ///< Past it, grains coarsen and settle early.
  int threads = 1;            ///< Has no effect on results.
  std::vector<Pit> pits;
  std::vector<Heap> heaps;
  std::vector<GrainColumn> columns;
  std::vector<Pour> pours;
  std::vector<Blade> blades;
  std::vector<Plate> plates;
  std::vector<Probe> probes;
  std::vector<Boulder> boulders;
  std::vector<Pipe> pipes;
};

}  // namespace berm
