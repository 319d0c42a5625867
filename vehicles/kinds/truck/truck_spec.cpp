#include "vehicles/kinds/truck/truck_spec.h"

namespace berm {
namespace {

// Proportions of a road tipper, as shares of the height of its floor.
constexpr double wheel_radius = 0.42;
constexpr double wheel_width = 0.36;
constexpr double tandem_spread = 1.05;
constexpr double cab_gap = 0.25;
constexpr double cab_length = 1.45;
constexpr double cab_floor = -0.3;
constexpr double cab_roof = 1.35;
constexpr double chassis_depth = 0.5;
constexpr double wall_m = 0.06;

}  // namespace

TruckShape TruckSpec::shape(double cell_m) const {
  const double end_m = bed_m.x() / 2;
  const double side_m = bed_m.y() / 2;
  const double cab_rear_m = end_m + cab_gap * floor_z_m;
  const double nose_m = cab_rear_m + cab_length * floor_z_m;
  // The profile is the plate's mid-plane, and the bed's size is that of its inside.
  const double plate_m = wall_m / 2;
  const double outer_m = end_m + plate_m;
  return {.bed = {.profile_m = {{-outer_m, bed_m.z()},
                                {-outer_m, -plate_m},
                                {outer_m, -plate_m},
                                {outer_m, bed_m.z()}},
                  .width_m = bed_m.y() + wall_m,
                  .plate_m = wall_m},
          .load_grid = Grid::covering(bed_m.head<2>(), cell_m),
          .cab_m = {Vec3(cab_rear_m, -side_m, cab_floor * floor_z_m),
                    Vec3(nose_m, side_m, cab_roof * floor_z_m)},
          .chassis_m = {Vec3(-end_m, -side_m / 2, -chassis_depth * floor_z_m),
                        Vec3(nose_m, side_m / 2, -wall_m)},
          .wheel_radius_m = wheel_radius * floor_z_m,
          .wheel_width_m = wheel_width * floor_z_m};
}

std::array<double, 3> TruckSpec::axles_x_m() const {
  const double tandem_m = -bed_m.x() / 6;
  const double half_spread_m = tandem_spread * floor_z_m / 2;
  return {bed_m.x() / 2 + (cab_gap + cab_length / 3) * floor_z_m, tandem_m + half_spread_m,
          tandem_m - half_spread_m};
}

}  // namespace berm
