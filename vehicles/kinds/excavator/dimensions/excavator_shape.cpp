#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

#include "vehicles/model/dimension_archive.h"

namespace berm {

namespace {

void list_arm(DimensionArchive& archive, const std::string& name, ArmShape& arm) {
  archive.size(name + ".length_m", arm.length_m);
  archive.size(name + ".depth_m", arm.depth_m);
  archive.size(name + ".width_m", arm.width_m);
  archive(name + ".knee_m", arm.knee_m);
}

void list_cylinder(DimensionArchive& archive, const std::string& name, CylinderShape& cylinder) {
  archive.size(name + ".bore_m", cylinder.bore_m);
  archive.size(name + ".rod_m", cylinder.rod_m);
  archive.size(name + ".stroke_m", cylinder.stroke_m);
  archive.size(name + ".closed_m", cylinder.closed_m);
  archive(name + ".base_pin_m", cylinder.base_pin_m);
  archive(name + ".rod_pin_m", cylinder.rod_pin_m);
  archive.count(name + ".count", cylinder.count, 2);
  archive.offset(name + ".spacing_m", cylinder.spacing_m);
}

void list_dimensions(DimensionArchive archive, ExcavatorShape& shape) {
  archive("paint", shape.paint);
  archive("bucket", shape.bucket);
  archive.size("undercarriage.length_m", shape.undercarriage.length_m);
  archive.size("undercarriage.roller_base_m", shape.undercarriage.roller_base_m);
  archive.size("undercarriage.gauge_m", shape.undercarriage.gauge_m);
  archive.size("undercarriage.shoe_m", shape.undercarriage.shoe_m);
  archive.size("undercarriage.track_height_m", shape.undercarriage.track_height_m);
  archive.size("undercarriage.clearance_m", shape.undercarriage.clearance_m);
  archive.size("undercarriage.swing_bearing_z_m", shape.undercarriage.top_z_m);
  archive.size("house.tail_radius_m", shape.house.tail_radius_m);
  archive.size("house.width_m", shape.house.width_m);
  archive.size("house.hood_z_m", shape.house.hood_z_m);
  archive("house.cab_m", shape.house.cab_m);
  archive("house.eye_m", shape.house.eye_m);
  archive("house.boom_pin_m", shape.house.boom_pin_m);
  archive.size("linkage.idler_m", shape.linkage.idler_m);
  archive.size("linkage.link_m", shape.linkage.link_m);
  archive("linkage.idler_pin_m", shape.linkage.idler_pin_m);
  archive("linkage.link_pin_m", shape.linkage.link_pin_m);
  list_arm(archive, "boom", shape.boom);
  list_arm(archive, "stick", shape.stick);
  list_cylinder(archive, "boom_cylinder", shape.boom_cylinder);
  list_cylinder(archive, "stick_cylinder", shape.stick_cylinder);
  list_cylinder(archive, "bucket_cylinder", shape.bucket_cylinder);
}

}  // namespace

Dimensions dimensions_of(ExcavatorShape shape) {
  Dimensions dimensions;
  list_dimensions(DimensionArchive::writing(dimensions), shape);
  return dimensions;
}

ExcavatorShape excavator_shape(const Dimensions& dimensions) {
  ExcavatorShape shape;
  list_dimensions(DimensionArchive::reading(dimensions), shape);
  return shape;
}

}  // namespace berm
