#pragma once

#include "io/table.h"
#include "sim/core/units.h"
#include "sim/frame/scenery.h"
#include "sim/frame/sky.h"

namespace berm {

struct WorldFile {
  double gravity_m_s2 = earth_gravity_m_s2;
  Scenery scenery = Scenery::desert;
  Sky sky;
};

/// The world that a scenario's [site] names, with the site's own `gravity_m_s2` and `time_of_day`.
WorldFile read_world(const Table& site);

}  // namespace berm
