#pragma once

#include <string>

#include "sim/core/geometry.h"

namespace berm {

/// Where a site lies on its survey. The simulation sees only small numbers about its own origin,
/// so eastings and northings in the millions lose nothing. The default is the site's own axes.
struct Georeference {
  std::string crs;             ///< As WKT; empty for plain metres.
  Vec2 origin = Vec2::Zero();  ///< The survey's coordinates of the site's centre, in its units.
  Vec2 unit_m = Vec2::Ones();  ///< Ground covered by one of those units, east and north.
  double origin_z_m = 0;       ///< The survey's height there.

  [[nodiscard]] Vec2 to_site_m(const Vec2& surveyed) const {
    return (surveyed - origin).cwiseProduct(unit_m);
  }
  [[nodiscard]] Vec2 to_survey(const Vec2& point_m) const {
    return origin + point_m.cwiseQuotient(unit_m);
  }
};

}  // namespace berm
