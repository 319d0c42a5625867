#include "sim/tools/former_ground.h"

#include "sim/ground/cells.h"

namespace berm {

FormerGround::Column FormerGround::column(Cell cell) const {
  const std::optional<Column> former = cut_.find(cell);
  if (former && former->z_m >= ground_->height(cell)) return *former;
  return {static_cast<float>(ground_->height(cell)), static_cast<float>(ground_->loose_m(cell)),
          static_cast<SoilId>(&ground_->surface_soil(cell) - ground_->site().soils.data())};
}

void FormerGround::remember(Cell cell) {
  const Column former = column(cell);
  cut_[cell] = former;
}

double FormerGround::height_at(const Vec2& point_m) const {
  return interpolate(ground_->grid(), point_m, [this](Cell cell) { return column(cell).z_m; });
}

Strength FormerGround::strength_above(const Vec3& point_m) const {
  const Cell cell = ground_->grid().cell_at(point_m.head<2>());
  const Column former = column(cell);
  const std::vector<Soil>& soils = ground_->site().soils;
  const double surveyed_m = ground_->surveyed_z(cell);
  Strength mean = strength_at(point_m);
  mean.blend(Strength::of_loose(soils[former.loose_soil]),
             std::min<double>(former.loose_m, former.z_m - point_m.z()));
  ground_->strata().for_each_between(surveyed_m - (former.z_m - former.loose_m),
                                     surveyed_m - point_m.z(),
                                     [&](SoilId soil, double thickness_m) {
                                       mean.blend(Strength::of_bank(soils[soil]), thickness_m);
                                     });
  return mean;
}

Strength FormerGround::strength_at(const Vec3& point_m) const {
  const Cell cell = ground_->grid().cell_at(point_m.head<2>());
  const Column former = column(cell);
  const std::vector<Soil>& soils = ground_->site().soils;
  if (former.loose_m > 0 && point_m.z() > former.z_m - former.loose_m) {
    return Strength::of_loose(soils[former.loose_soil]);
  }
  return Strength::of_bank(
      soils[ground_->strata().soil_at(ground_->surveyed_z(cell) - point_m.z())]);
}

}  // namespace berm
