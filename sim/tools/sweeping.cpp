#include "sim/tools/sweeping.h"

namespace berm {
namespace {

/// The ground gives only beyond this, so that what rests on it keeps its footing.
constexpr double springiness_m = 0.02;
/// Bank compacts by at most this much under a tool, if it is a soil that swells when dug.
constexpr double deepest_dent_m = 0.03;
constexpr double sweeping_m_s = 0.02;
constexpr int furthest_sweep_cells = 100;

struct Intrusion {
  Cell cell;
  Vec3 at_m;
  bool underside;
};

/// The first cell along a direction that the tool leaves room in.
Cell way_out(const Ground& ground, const Ceilings& ceilings, Cell from, const Vec2& direction) {
  const Grid& grid = ground.grid();
  Cell cell = from;
  for (int cells = 1; cells <= furthest_sweep_cells; ++cells) {
    cell = grid.cell_at(grid.centre_m(from) + direction * cells * grid.cell_m);
    const std::optional<float> ceiling_m = ceilings.find(cell);
    if (!ceiling_m || ground.height(cell) < *ceiling_m) break;
  }
  return cell;
}

[[gnu::flatten]] std::vector<Intrusion> cover(const Ground& ground, const Skin& skin,
                                              const Motion& motion, Ceilings& ceilings) {
  std::vector<Intrusion> intrusions;
  for (const std::vector<Scale>& patch : skin) {
    for (const Scale& scale : patch) {
      const Vec3 at_m = motion.pose * scale.at_m;
      const Cell cell = ground.grid().cell_at(at_m.head<2>());
      std::optional<float>& ceiling_m = ceilings[cell];
      if (ceiling_m && *ceiling_m <= at_m.z()) continue;
      ceiling_m = static_cast<float>(at_m.z());
      if (ground.height(cell) <= at_m.z() + springiness_m) continue;
      Vec3 facing = motion.pose.linear() * scale.normal;
      const bool underside = std::abs(facing.z()) > std::numbers::sqrt2 / 2;
      if (underside && facing.z() > 0) facing = -facing;
      // A surface that slides along the ground, or leaves it, does not disturb it.
      if (motion.velocity_at(at_m).dot(facing) > 0 ||
          lowest_near(ground, at_m.head<2>()) > at_m.z()) {
        intrusions.push_back({cell, at_m, underside});
      }
    }
  }
  return intrusions;
}

}  // namespace

void sweep_ground(Ground& ground, const Skin& skin, const Motion& motion, Ceilings& ceilings) {
  const std::vector<Intrusion> intrusions = cover(ground, skin, motion, ceilings);
  Vec2 middle_m = Vec2::Zero();
  for (const Intrusion& intrusion : intrusions) {
    middle_m += intrusion.at_m.head<2>() / static_cast<double>(intrusions.size());
  }

  for (const auto& [cell, at_m, underside] : intrusions) {
    const double z_m = at_m.z() + springiness_m;
    if (ground.height(cell) <= z_m) continue;
    const Vec2 travel_m_s = motion.velocity_at(at_m).head<2>();
    const Imprint imprint{Mark::tamped, bearing_rad(travel_m_s.head<2>())};
    if (underside && lowest_near(ground, at_m.head<2>()) > at_m.z()) {
      if (ground.loose_m(cell) > 0) ground.tamp(cell, z_m, imprint);
      const double give_m = deepest_dent_m - ground.pressed_m(cell);
      if (ground.bank_z(cell) > z_m && give_m > 0 && ground.surface_soil(cell).swell > 1) {
        ground.press(cell, std::max(z_m, ground.height(cell) - give_m), imprint);
      }
    }
    const double excess_m = ground.height(cell) - z_m;
    if (excess_m <= 0 || ground.loose_m(cell) <= 0) continue;
    const Vec2 direction =
        travel_m_s.norm() > sweeping_m_s ? travel_m_s : at_m.head<2>() - middle_m;
    const Cell outside = way_out(ground, ceilings, cell, direction.normalized());
    ground.add_loose(outside, ground.take_loose(cell, excess_m));
  }
}

}  // namespace berm
