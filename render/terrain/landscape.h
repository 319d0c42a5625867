#pragma once

#include "sim/frame/scene.h"

namespace berm {

/// The land round a site, out to the horizon: rolling country where there is turf, and else a low
/// bund, a plain, and mesas or craters. It is scenery, and no part of the simulation.
class Landscape {
 public:
  static constexpr double reach_m = 6000;

  explicit Landscape(const Site& site);

  /// How far a point lies outside the site; 0 within it.
  [[nodiscard]] double outside_m(const Vec2& point_m) const;

  /// Height at a point outside the site, given the height of the site's edge nearest to it.
  [[nodiscard]] double height_at(const Vec2& point_m, double edge_z_m) const;

 private:
  [[nodiscard]] double bund_m(const Vec2& point_m) const;

  Scenery scenery_;
  Vec2 half_size_m_;
  double plain_z_m_;
};

}  // namespace berm
