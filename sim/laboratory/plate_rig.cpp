#include "sim/laboratory/plate_rig.h"

#include <algorithm>

#include "sim/ground/bearing_capacity.h"
#include "sim/ground/cells.h"

namespace berm {

PlateRig::PlateRig(const Plate& plate, const Ground& ground) : plate_(plate) {
  const Cell middle = ground.grid().cell_at(plate.at_m);
  start_z_m_ = ground.height(middle);
  const double radius_m = plate.diameter_m / 2;
  for_each_cell(ground.grid(), square_around(plate.at_m, radius_m), [&](Cell cell, const Vec2& at) {
    if (cell != middle && (at - plate.at_m).norm() > radius_m) return;
    cells_.push_back(cell);
    start_z_m_ = std::max(start_z_m_, ground.height(cell));
  });
}

void PlateRig::push(Ground& ground) {
  if (depth_m_ >= deepest_m) return;
  depth_m_ = std::min(deepest_m, depth_m_ + plate_.speed_m_s * step_s);
  const double z_m = start_z_m_ - depth_m_;
  double sum_pa = 0;
  for (const Cell cell : cells_) {
    const double into_m = ground.height(cell) - z_m;
    if (into_m <= 0) continue;
    sum_pa += bearing_under(ground, cell, {plate_.diameter_m, plate_.diameter_m}, into_m,
                            ground.pressed_m(cell))
                  .pressure_pa;
    ground.press(cell, z_m, {Mark::tamped});
  }
  // The cells only sample the ground, so the force does not depend on their size.
  force_n_ = sum_pa / static_cast<double>(cells_.size()) * pi / 4 * square(plate_.diameter_m);
}

}  // namespace berm
