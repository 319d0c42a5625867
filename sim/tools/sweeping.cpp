#include "sim/tools/sweeping.h"

#include "sim/exchange/deposit.h"
#include "sim/exchange/grain_mill.h"
#include "sim/tools/earth_pressure.h"

namespace berm {
namespace {

/// Bank compacts by at most this much under a face, if it is a soil that swells when dug.
constexpr double deepest_dent_m = 0.03;
constexpr double sweeping_m_s = 0.02;

struct Intrusion {
  Cell cell;
  PlacedScale scale;
  double z_m;  ///< To which the cell must fall.
  bool yielded;
};

[[gnu::flatten]] std::vector<Intrusion> intrusions_of(const Ground& ground, const Bearing& bearing,
                                                      const Pose& pose) {
  std::vector<Intrusion> intrusions;
  for (const Bearing::Pressed& pressed : bearing.pressed()) {
    for (const Scale& scale : bearing.skin()[pressed.patch]) {
      const PlacedScale placed(scale, pose);
      const Cell cell = ground.grid().cell_at(placed.at_m.head<2>());
      const double foot_m = std::sqrt(scale.area_m2) / 2 * placed.facing.head<2>().norm();
      const double z_m = placed.at_m.z() + springiness_m - (placed.is_underside() ? 0 : foot_m);
      if (ground.height(cell) <= z_m) continue;
      // A surface that slides along the ground, or leaves it, does not disturb it.
      if (lowest_near(ground, placed.at_m.head<2>()) > placed.at_m.z() ||
          (pressed.has_yielded() && placed.intrusion_m(ground, cell) > springiness_m)) {
        intrusions.push_back({cell, placed, z_m, pressed.has_yielded()});
      }
    }
  }
  return intrusions;
}

void pack(Ground& ground, Cell cell, double z_m, const Imprint& imprint) {
  if (ground.loose_m(cell) > 0) ground.tamp(cell, z_m, imprint);
  const double give_m = deepest_dent_m - ground.pressed_m(cell);
  if (ground.bank_z(cell) > z_m && give_m > 0 && ground.surface_soil(cell).swell > 1) {
    ground.press(cell, std::max(z_m, ground.height(cell) - give_m), imprint);
  }
}

}  // namespace

[[gnu::flatten]] void mark_ceilings(const Grid& grid, const Skin& skin, const Pose& pose,
                                    Ceilings& ceilings) {
  for (const std::vector<Scale>& patch : skin) {
    for (const Scale& scale : patch) {
      const Vec3 at_m = pose * scale.at_m;
      std::optional<float>& ceiling_m = ceilings[grid.cell_at(at_m.head<2>())];
      if (!ceiling_m || *ceiling_m > at_m.z()) ceiling_m = static_cast<float>(at_m.z());
    }
  }
}

void sweep_ground(Ground& ground, const Bearing& bearing, const Motion& motion,
                  const Ceilings& ceilings, GrainMill& mill) {
  const std::vector<Intrusion> intrusions = intrusions_of(ground, bearing, motion.pose);
  if (intrusions.empty()) return;
  Vec2 middle_m = Vec2::Zero();
  for (const Intrusion& intrusion : intrusions) {
    middle_m += intrusion.scale.at_m.head<2>() / static_cast<double>(intrusions.size());
  }
  const double top_m = bearing.bounds_m().transformed(motion.pose).max().z() + ground.grid().cell_m;

  for (const auto& [cell, scale, z_m, yielded] : intrusions) {
    if (ground.height(cell) <= z_m) continue;
    const Vec2 travel_m_s = motion.velocity_at(scale.at_m).head<2>();
    const Imprint imprint{Mark::tamped, bearing_rad(travel_m_s)};
    Vec2 direction = scale.facing.head<2>();
    if (scale.is_underside()) {
      pack(ground, cell, z_m, imprint);
      direction = travel_m_s.norm() > sweeping_m_s ? travel_m_s : scale.at_m.head<2>() - middle_m;
    }
    if (yielded) mill.loosen(ground, cell, top_m, {Mark::slip, imprint.heading_rad});
    const double floor_m = yielded ? z_m : std::max(z_m, ground.bank_z(cell));
    const double excess_m = ground.height(cell) - floor_m;
    if (excess_m <= 0) continue;
    if (direction.isZero(0)) direction = Vec2::UnitX();
    const Cell outside = way_out(ground, ceilings, cell, direction.normalized(), excess_m);
    ground.add_loose(outside, floor_m < ground.bank_z(cell)
                                  ? ground.cut_to(cell, floor_m, imprint).soil
                                  : ground.take_loose(cell, excess_m));
  }
}

}  // namespace berm
