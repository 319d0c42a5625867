#include "vehicles/kinds/excavator/machine_file.h"

#include <algorithm>

#include "io/names.h"
#include "io/site_points.h"
#include "vehicles/hydraulics/hydraulics_file.h"
#include "vehicles/kinds/excavator/linkage/arm_linkage.h"
#include "vehicles/powertrain/engine_file.h"

namespace berm {
namespace {

constexpr Range part_mass_kg{5, 500'000};
constexpr Range part_length_m{0.05, 30};
constexpr Range part_point_m{-30, 30};
constexpr std::size_t most_profile_points = 16;

UndercarriageShape read_undercarriage(const Table& table) {
  const double length_m = table.real("length_m", {0.8, 15});
  const double gauge_m = table.real("gauge_m", {0.4, 10});
  const double bearing_m = table.real("swing_bearing_z_m", {0.2, 5});
  return {.length_m = length_m,
          .roller_base_m = table.real("roller_base_m", {length_m / 2, 0.95 * length_m}),
          .gauge_m = gauge_m,
          .shoe_m = table.real("shoe_m", {0.1, 0.9 * gauge_m}),
          .track_height_m = table.real("track_height_m", {0.15, bearing_m}),
          .clearance_m = table.real("clearance_m", {0.05, 0.9 * bearing_m}),
          .top_z_m = bearing_m};
}

HouseShape read_house(const Table& table) {
  const std::vector<Vec3> cab_m = table.vec3s("cab_m", part_point_m);
  if (cab_m.size() != 2 || (cab_m[0].array() >= cab_m[1].array()).any()) {
    table.fail("cab_m", "must be two corners, the rear right bottom and then the front left top");
  }
  const double width_m = table.real("width_m", part_length_m);
  return {.tail_radius_m = table.real("tail_radius_m", {0.51 * width_m, part_length_m.max}),
          .width_m = width_m,
          .hood_z_m = table.real("hood_z_m", part_length_m),
          .cab_m = {cab_m[0], cab_m[1]},
          .eye_m = table.vec3("eye_m", part_point_m),
          .boom_pin_m = table.vec2("boom_pin_m", {0, part_point_m.max})};
}

ArmShape read_arm(const Table& table) {
  return {.length_m = table.real("length_m", {0.5, part_length_m.max}),
          .knee_m = table.vec2("knee_m", part_point_m),
          .depth_m = table.real("depth_m", part_length_m),
          .width_m = table.real("width_m", part_length_m)};
}

CylinderShape read_cylinder(const Table& part, Function joint) {
  const Table table = part.table("cylinder");
  const double bore_m = table.real("bore_m", {0.02, 0.6});
  const double stroke_m = table.real("stroke_m", {0.1, 6});
  const int count = table.whole("count", {1, 2}, 1);
  return {
      .bore_m = bore_m,
      .rod_m = table.real("rod_m", {0.01, 0.95 * bore_m}),
      .stroke_m = stroke_m,
      .closed_m = table.real("closed_m", {stroke_m, part_length_m.max}),
      .base_pin_m = table.vec2("base_pin_m", part_point_m),
      .rod_pin_m = joint == Function::bucket ? Vec2::Zero() : table.vec2("rod_pin_m", part_point_m),
      .count = count,
      .spacing_m = table.real("spacing_m", {0, 5}, count > 1 ? std::nullopt : std::optional(0.0))};
}

BucketLinkageShape read_bucket_linkage(const Table& table) {
  return {.idler_pin_m = table.vec2("idler_pin_m", part_point_m),
          .idler_m = table.real("idler_m", part_length_m),
          .link_m = table.real("link_m", part_length_m),
          .link_pin_m = table.vec2("link_pin_m", part_point_m)};
}

std::vector<Vec2> read_bucket_profile(const Table& table) {
  constexpr double shortest_plate_m = 0.02;
  std::vector<Vec2> profile_m = table.vec2s("profile_m", part_point_m);
  if (profile_m.size() < 3 || profile_m.size() > most_profile_points) {
    table.fail("profile_m", "needs from 3 to " + std::to_string(most_profile_points) + " points");
  }
  if (profile_m[0].x() <= 0 || profile_m[0].y() != 0) {
    table.fail("profile_m", "must start at the edge, which lies on the bucket's +x axis");
  }
  for (std::size_t i = 1; i < profile_m.size(); ++i) {
    const Vec2 plate_m = profile_m[i] - profile_m[i - 1];
    const Vec2 next_m = profile_m[(i + 1) % profile_m.size()] - profile_m[i];
    if (plate_m.norm() < shortest_plate_m || plate_m.unitOrthogonal().dot(next_m) < 0) {
      table.fail("profile_m",
                 "must run anticlockwise from the edge, but stops or bends back at point " +
                     std::to_string(i + 1));
    }
  }
  return profile_m;
}

ToolShape read_bucket(const Table& table) {
  // Not nested in the braces below, where g++ 12 would free it twice if a later key were refused.
  const ShellShape shell{.profile_m = read_bucket_profile(table),
                         .width_m = table.real("width_m", {0.15, 6}),
                         .plate_m = table.real("plate_m", {0.003, 0.1}, 0.02)};
  ToolShape bucket{.shell = shell,
                   .teeth = table.whole("teeth", {0, 12}, 0),
                   .tip_thickness_m = table.real("tip_thickness_m", {0, 0.1})};
  const std::optional<double> toothless = bucket.teeth == 0 ? std::optional(0.0) : std::nullopt;
  const double floor_m = (bucket.shell.profile_m[1] - bucket.shell.profile_m[0]).norm();
  bucket.tooth_length_m = table.real("tooth_length_m", {0, floor_m / 2}, toothless);
  bucket.tooth_width_m =
      table.real("tooth_width_m", {0, bucket.shell.width_m / std::max(1, bucket.teeth)}, toothless);
  bucket.heaped_m3 = heaped_capacity_m3(bucket);
  return bucket;
}

ExcavatorMasses read_masses(const Table& file, const std::string& bucket, double tail_radius_m) {
  const auto mass_kg = [](const Table& part) { return part.real("mass_kg", part_mass_kg); };
  const Table house = file.table("house");
  return {.undercarriage_kg = mass_kg(file.table("undercarriage")),
          .house_kg = mass_kg(house),
          .house_x_m = house.real("centre_x_m", {-tail_radius_m, tail_radius_m}),
          .counterweight_kg = house.real("counterweight_kg", {0, part_mass_kg.max}),
          .counterweight_x_m = house.real("counterweight_x_m", {-tail_radius_m, 0}),
          .boom_kg = mass_kg(file.table("boom")),
          .stick_kg = mass_kg(file.table("stick")),
          .bucket_kg = mass_kg(file.table("buckets").table(bucket))};
}

void read_circuits(const Table& file, ExcavatorSpec& spec) {
  spec.hydraulics = read_hydraulics(file.table("hydraulics"));
  const int pumps = spec.hydraulics.pumps;
  for (const Function function : functions) {
    spec.valves[function] =
        read_valve(file.table(is_track(function) ? "travel" : name_of(function)), pumps);
  }
  spec.valves.right_track.pump = (spec.valves.left_track.pump + 1) % pumps;
  spec.swing_motor = read_motor(file.table("swing"));
  spec.travel_motor = read_motor(file.table("travel"));
  spec.fast_travel_displacement = file.table("travel").real("fast_displacement", {0.3, 1});
}

}  // namespace

std::vector<std::string> bucket_names(const Table& file) {
  std::vector<std::string> names = file.table("buckets").keys();
  if (names.empty()) file.fail("buckets", "a machine needs a bucket, such as [buckets.digging]");
  std::ranges::stable_partition(names, [](const std::string& name) { return name == "digging"; });
  return names;
}

ExcavatorSpec read_machine(const Table& file, const std::string& bucket) {
  file.require_format(1);
  ExcavatorSpec spec;
  spec.title = file.text("title", "Excavator");
  ExcavatorShape& shape = spec.shape;
  shape.paint = file.colour("paint", shape.paint);
  shape.undercarriage = read_undercarriage(file.table("undercarriage"));
  shape.house = read_house(file.table("house"));
  shape.boom = read_arm(file.table("boom"));
  shape.stick = read_arm(file.table("stick"));
  shape.boom_cylinder = read_cylinder(file.table("boom"), Function::boom);
  shape.stick_cylinder = read_cylinder(file.table("stick"), Function::stick);
  shape.bucket_cylinder = read_cylinder(file.table("bucket"), Function::bucket);
  shape.linkage = read_bucket_linkage(file.table("bucket").table("linkage"));
  for (const Function joint : arm_functions) {
    if (const std::optional<std::string> fault = linkage_fault(shape, joint)) {
      file.table(name_of(joint)).fail("cylinder", *fault);
    }
  }
  const std::vector<std::string> buckets = bucket_names(file);
  if (std::ranges::count(buckets, bucket) == 0) {
    file.fail("buckets", "there is no bucket '" + bucket + "'" + did_you_mean(bucket, buckets));
  }
  // Those not on the machine are checked too.
  for (const std::string& name : buckets) {
    const ToolShape tool = read_bucket(file.table("buckets").table(name));
    const ExcavatorMasses masses = read_masses(file, name, shape.house.tail_radius_m);
    if (name != bucket) continue;
    shape.bucket = tool;
    spec.masses = masses;
  }
  spec.sling_m = file.real("sling_m", {0.3, 20}, shape.stick.length_m);
  spec.engine = read_engine(file.table("engine"));
  read_circuits(file, spec);
  return spec;
}

MachineSetup read_excavator(const Table& file, const Table& entry, const Grid& site) {
  const std::vector<std::string> buckets = bucket_names(file);
  const ExcavatorSpec spec = read_machine(file, buckets[entry.choice("bucket", buckets, 0)]);
  return excavator_setup(
      spec, {.at_m = entry.has("at_m") ? point_on_site(entry, "at_m", site) : Vec2::Zero(),
             .heading_deg = entry.real("heading_deg", heading_range_deg, 0),
             .swing_deg = entry.real("swing_deg", heading_range_deg, 0),
             .parked = entry.flag("parked", false)});
}

}  // namespace berm
