#pragma once

#include "sim/ground/ceilings.h"
#include "sim/ground/ground.h"

namespace berm {

/// Spreads a grain's soil over the cells around a point, as loose ground. None of it goes up a
/// cliff or over one, or past a ceiling. Where there is no room, it returns false and does nothing.
[[nodiscard]] bool deposit(Ground& ground, const Vec3& at_m, double radius_m, SoilId soil,
                           Grams mass, const Ceilings& ceilings);

/// The first other cell along a direction that has room for so much more.
Cell way_out(const Ground& ground, const Ceilings& ceilings, Cell from, const Vec2& direction,
             double thickness_m);

/// Where soil that cannot be grains goes: the cell under a point, or if steel is over that, the
/// first open one in a direction drawn by `luck`.
Cell open_cell_near(const Ground& ground, const Ceilings& ceilings, const Vec2& point_m,
                    std::uint64_t luck);

}  // namespace berm
