#include "vehicles/kinds/excavator/structure.h"

#include "sim/core/units.h"
#include "vehicles/kinds/excavator/linkage/joints.h"
#include "vehicles/running_gear/track.h"

namespace berm {
namespace {

/// Chain, rollers and motor add this share of the undercarriage's mass to what each drive moves.
constexpr double running_gear_share = 0.15;
constexpr double sprocket_share = 0.01;

/// The deck, whose rear is an arc of the tail's radius.
Convex house_shape(const HouseShape& house) {
  constexpr int chords = 4;
  const double half_width_m = house.width_m / 2;
  std::vector<Vec3> corners_m;
  for (const double z_m : {0.0, house.hood_z_m}) {
    for (int corner = 0; corner <= chords; ++corner) {
      const double y_m = half_width_m * (2.0 * corner / chords - 1);
      corners_m.emplace_back(-std::sqrt(square(house.tail_radius_m) - square(y_m)), y_m, z_m);
    }
    for (const double y_m : {-half_width_m, half_width_m}) {
      corners_m.emplace_back(house.boom_pin_m.x(), y_m, z_m);
    }
  }
  return Convex(std::move(corners_m));
}

Inertia combined(const Inertia& a, const Inertia& b) {
  Inertia both{a.mass_kg + b.mass_kg, Vec3::Zero(), a.moments_kg_m2 + b.moments_kg_m2};
  both.centre_m = (a.mass_kg * a.centre_m + b.mass_kg * b.centre_m) / both.mass_kg;
  for (const Inertia* part : {&a, &b}) {
    const Vec3 squares = (part->centre_m - both.centre_m).cwiseAbs2();
    both.moments_kg_m2 += part->mass_kg * (Vec3::Constant(squares.sum()) - squares);
  }
  return both;
}

Inertia house_inertia(const HouseShape& house, const ExcavatorMasses& masses) {
  const Vec3 size_m(house.tail_radius_m + house.cab_m.max().x(), house.width_m, house.hood_z_m);
  const double z_m = house.hood_z_m / 2;
  const double weight_depth_m = 2 * (house.tail_radius_m + masses.counterweight_x_m);
  return combined(box_inertia(masses.house_kg, {masses.house_x_m, 0, z_m}, size_m),
                  box_inertia(masses.counterweight_kg, {masses.counterweight_x_m, 0, z_m},
                              {weight_depth_m, size_m.y(), size_m.z()}));
}

/// Half of its mass is taken to lie on each side of the knee.
Inertia arm_inertia(const ArmShape& arm, double mass_kg) {
  const Vec2 centre_m = (2 * arm.knee_m + Vec2(arm.length_m, 0)) / 4;
  return box_inertia(mass_kg, in_plane(centre_m), {arm.length_m, arm.width_m, arm.depth_m});
}

Inertia bucket_inertia(const ShellShape& shell, double mass_kg) {
  Box bounds_m(Vec3::Zero());
  for (const Vec2& point_m : shell.profile_m) bounds_m.extend(in_plane(point_m));
  return box_inertia(mass_kg, bounds_m.center(), bounds_m.sizes() + Vec3(0, shell.width_m, 0));
}

std::vector<Vec2> chain_profile_m(const UndercarriageShape& tracks) {
  std::vector<Vec2> profile_m;
  for (const double end : {-1.0, 1.0}) {
    for (const double angle_deg : {0, 30, 60, 90, 120, 150, 180}) {
      profile_m.push_back(Track::rim_m(tracks, end, radians(angle_deg)));
    }
  }
  return profile_m;
}

/// From the knee to one end, where the section is half as deep.
Convex arm_section(const ArmShape& arm, const Vec2& end_m) {
  const Vec2 half_m(0, arm.depth_m / 2);
  const std::array<Vec2, 4> profile_m{arm.knee_m - half_m, arm.knee_m + half_m, end_m + half_m / 2,
                                      end_m - half_m / 2};
  return convex_prism(profile_m, -arm.width_m / 2, arm.width_m / 2);
}

Solid track_solid(const UndercarriageShape& tracks, double side, Link sprocket) {
  const double right_m = (side * tracks.gauge_m - tracks.shoe_m) / 2;
  const double left_m = right_m + tracks.shoe_m;
  return {.name = "track",
          .link = {.body = sprocket.body},
          .shape = convex_prism(chain_profile_m(tracks), right_m, left_m),
          .duty = Duty::running_gear,
          .belt = Track::belt_of(tracks, sprocket),
          .sole_m = Track::rim_m(tracks, 1, radians(30)).y()};
}

}  // namespace

ExcavatorInertias::ExcavatorInertias(const ExcavatorSpec& spec) {
  const UndercarriageShape& tracks = spec.shape.undercarriage;
  const double tracks_kg = spec.masses.undercarriage_kg;
  undercarriage = box_inertia(tracks_kg * (1 - 2 * sprocket_share), {0, 0, tracks.top_z_m / 2},
                              {tracks.length_m, tracks.gauge_m + tracks.shoe_m, tracks.top_z_m});
  moved_by.swing = house_inertia(spec.shape.house, spec.masses);
  moved_by.boom = arm_inertia(spec.shape.boom, spec.masses.boom_kg);
  moved_by.stick = arm_inertia(spec.shape.stick, spec.masses.stick_kg);
  moved_by.bucket = bucket_inertia(spec.shape.bucket.shell, spec.masses.bucket_kg);
  moved_by.left_track = moved_by.right_track = {
      sprocket_share * tracks_kg, Vec3::Zero(),
      Vec3::Constant(running_gear_share * tracks_kg * square(Track::sprocket_radius_m(tracks)))};
}

ExcavatorLinks add_excavator_body(Bodies& bodies, const ExcavatorSpec& spec,
                                  const Pose& undercarriage, double swing_rad,
                                  const ArmAngles& arm) {
  const ExcavatorInertias inertias(spec);
  const UndercarriageShape& tracks = spec.shape.undercarriage;
  std::vector<Hinge> hinges;
  PerFunction<int> index;
  const auto add = [&](Function function, int parent, const Vec3& pin_m, const Vec3& axis,
                       double angle_rad) {
    index[function] = static_cast<int>(hinges.size());
    hinges.push_back({parent, pin_m, axis, inertias.moved_by[function], angle_rad});
  };
  add(Function::swing, -1, {0, 0, tracks.top_z_m}, Vec3::UnitZ(), swing_rad);
  for (const Function joint : arm_functions) {
    add(joint, static_cast<int>(hinges.size()) - 1, in_plane(pivot_of(spec.shape, joint)),
        -Vec3::UnitY(), arm[index_of(joint)]);
  }
  const Vec2 hub_m(-tracks.roller_base_m / 2, Track::sprocket_radius_m(tracks));
  add(Function::left_track, -1, in_plane(hub_m, tracks.gauge_m / 2), Vec3::UnitY(), 0);
  add(Function::right_track, -1, in_plane(hub_m, -tracks.gauge_m / 2), Vec3::UnitY(), 0);

  ExcavatorLinks links{bodies.add(inertias.undercarriage, undercarriage, hinges), {}};
  for (const Function function : functions) {
    links.moved_by[function] = {links.undercarriage.body, index[function]};
  }
  return links;
}

std::vector<Solid> excavator_solids(const ExcavatorSpec& spec, const ExcavatorLinks& links) {
  const ExcavatorShape& shape = spec.shape;
  const UndercarriageShape& tracks = shape.undercarriage;
  std::vector<Solid> solids = plate_solids("bucket", links.moved_by.bucket, shape.bucket.shell);
  // A boulder is carried between the bucket and the stick.
  for (const Vec2& end_m : {Vec2(shape.stick.length_m, 0), shape.stick_cylinder.rod_pin_m}) {
    solids.push_back(
        {"stick", links.moved_by.stick, arm_section(shape.stick, end_m), Duty::handling});
  }
  for (const Vec2& end_m : {Vec2(shape.boom.length_m, 0), Vec2(0, 0)}) {
    solids.push_back({"boom", links.moved_by.boom, arm_section(shape.boom, end_m)});
  }
  solids.push_back({"house", links.moved_by.swing, house_shape(shape.house), Duty::housing});
  solids.push_back({"cab", links.moved_by.swing, convex_box(shape.house.cab_m), Duty::housing});
  const double inside_m = (tracks.gauge_m - tracks.shoe_m) / 2;
  solids.push_back({"car body", links.undercarriage,
                    convex_box({Vec3(-inside_m, -inside_m, tracks.clearance_m),
                                Vec3(inside_m, inside_m, tracks.top_z_m)}),
                    Duty::handling});
  solids.push_back(track_solid(tracks, 1, links.moved_by.left_track));
  solids.push_back(track_solid(tracks, -1, links.moved_by.right_track));
  return solids;
}

}  // namespace berm
