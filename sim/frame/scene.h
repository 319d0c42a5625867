#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sim/core/soil.h"
#include "sim/core/units.h"
#include "sim/frame/grid.h"
#include "sim/frame/machines.h"
#include "sim/frame/props.h"
#include "sim/frame/relief.h"
#include "sim/frame/scenery.h"
#include "sim/frame/sky.h"

namespace berm {

/// The ground as it was found, and the laws of the place.
struct Site {
  Grid grid = Grid::covering({40, 40}, 0.1);
  std::shared_ptr<const Relief> relief = std::make_shared<Relief>();
  std::vector<Soil> soils;      ///< Those in use, at most max_soils.
  std::vector<Stratum> strata;  ///< Top first. A bed has none.
  double gravity_m_s2 = earth_gravity_m_s2;
  double grain_m = 0.07;  ///< Mean diameter.
  Scenery scenery = Scenery::desert;
  std::shared_ptr<const Orthophoto> picture{};  ///< Null if it has none.
};

struct FixedCamera {
  std::string name;
  Vec3 eye_m = Vec3::Zero();
  Vec3 target_m = Vec3::UnitX();
  double fov_deg = 50;  ///< Vertical.
};

/// All that stays the same through a run and that a picture or a sound needs.
struct Scene {
  std::string title;
  Site site;
  Sky sky;
  std::vector<MachineShape> machines;
  std::vector<ToolShape> blades;
  std::vector<ObjectShape> objects;
  std::vector<FixedCamera> cameras;
  std::vector<std::string> channel_names;
  std::vector<Prop> props;
  std::vector<Service> services;
};

}  // namespace berm
