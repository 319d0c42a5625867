#include "vehicles/kinds/truck/dimensions/truck_shape.h"

#include "vehicles/model/dimension_archive.h"

namespace berm {

namespace {

void list_dimensions(DimensionArchive archive, TruckShape& shape) {
  archive("paint", shape.paint);
  archive("bed", shape.bed);
  archive("load_grid", shape.load_grid);
  archive("cab_m", shape.cab_m);
  archive("chassis_m", shape.chassis_m);
  archive.size("wheel_radius_m", shape.wheel_radius_m);
  archive.size("wheel_width_m", shape.wheel_width_m);
}

}  // namespace

Dimensions dimensions_of(TruckShape shape) {
  Dimensions dimensions;
  list_dimensions(DimensionArchive::writing(dimensions), shape);
  return dimensions;
}

TruckShape truck_shape(const Dimensions& dimensions) {
  TruckShape shape;
  list_dimensions(DimensionArchive::reading(dimensions), shape);
  return shape;
}

}  // namespace berm
