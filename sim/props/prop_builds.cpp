#include "sim/props/prop_builds.h"

#include <span>

#include "sim/core/units.h"

namespace berm {
namespace {

constexpr double plastic_friction = 0.4;
constexpr double pine_kg_m3 = 600;

/// The corners of a level rectangle about the z axis, for each of its half-lengths, half-widths and
/// heights.
std::vector<Vec3> rectangles_m(std::initializer_list<Vec3> corners_m) {
  std::vector<Vec3> points_m;
  for (const Vec3& corner_m : corners_m) {
    for (const Vec3& sign : {Vec3(1, 1, 1), Vec3(-1, 1, 1), Vec3(-1, -1, 1), Vec3(1, -1, 1)}) {
      points_m.emplace_back(corner_m.cwiseProduct(sign));
    }
  }
  return points_m;
}

/// The first shape takes the underside of the whole.
Collider collider_of(ColliderKind kind, const char* name, std::vector<Convex> shapes,
                     Underside underside, double friction) {
  Collider collider{.kind = kind, .name = "", .solids = {}};
  for (Convex& shape : shapes) {
    collider.solids.push_back(
        {.name = name, .link = {}, .shape = std::move(shape), .friction = friction});
  }
  collider.solids.front().underside = std::move(underside);
  return collider;
}

/// Of 750 mm and 4.5 kg, most of it in the base. What would flatten it presses it into the ground.
PropBuild cone() {
  const Vec3 base_m(0.2, 0.2, 0);
  const Vec3 tip_m(0.025, 0.025, 0.75);
  return {box_inertia(4.5, {0, 0, 0.15}, {0.35, 0.35, 0.6}),
          collider_of(ColliderKind::light_prop, "cone",
                      {Convex(rectangles_m({base_m, {0.2, 0.2, 0.04}})),
                       Convex(rectangles_m({{0.13, 0.13, 0.04}, tip_m}))},
                      {rectangles_m({base_m, tip_m}), 0.02, 500}, plastic_friction)};
}

/// Driven 0.3 m, so that the soil gives before the wood.
PropBuild stake() {
  const Vec3 top_m(0.022, 0.022, 0.9);
  const std::vector<Vec3> corners_m = rectangles_m({{top_m.x(), top_m.y(), 0}, top_m});
  return {box_inertia(1.4, {0, 0, top_m.z() / 2}, {0.1, 0.1, top_m.z()}),
          collider_of(ColliderKind::marker, "stake", {Convex(corners_m)}, {corners_m, 0.01, 500},
                      plastic_friction),
          Root{60, 1000, radians(25), 0.2}};
}

PropBuild worker() {
  constexpr double shoulder_m = 0.25;
  constexpr double height_m = 1.8;
  const Lobe trunk{{0, 0, shoulder_m}, {0, 0, height_m - shoulder_m}, shoulder_m};
  return {box_inertia(80, {0, 0, 1}, {0.3, 0.45, height_m}),
          collider_of(ColliderKind::person, "worker", {convex_capsule(trunk)},
                      {rectangles_m({{0.12, 0.18, 0}, {0.14, 0.22, 1.6}}), 0.05, 2000},
                      plastic_friction)};
}

/// A 20 ft steel site office, furnished.
PropBuild cabin() {
  const Vec3 eaves_m(3, 1.2, 2.74);
  const std::vector<Vec3> corners_m = rectangles_m({{eaves_m.x(), eaves_m.y(), 0}, eaves_m});
  Underside underside{corners_m};
  for (const double y_m : {-eaves_m.y(), eaves_m.y()}) underside.points_m.emplace_back(0, y_m, 0);
  return {box_inertia(3000, {0, 0, 1.1}, eaves_m.cwiseProduct(Vec3(2, 2, 1))),
          collider_of(ColliderKind::structure, "cabin", {Convex(corners_m)}, underside,
                      steel_friction)};
}

/// Plastic, and full of water: a 1.8 m one weighs 340 kg.
PropBuild barrier(double length_m) {
  constexpr double filled_kg_m = 185;
  const double end_m = std::max(length_m / 2 - 0.03, length_m / 4);
  const Vec3 foot_m(end_m, 0.24, 0);
  const Vec3 waist_m(end_m, 0.1, 0.34);
  const Vec3 top_m(end_m, 0.05, 0.82);
  return {box_inertia(filled_kg_m * length_m, {0, 0, 0.29}, {length_m, 0.35, 0.8}),
          collider_of(ColliderKind::light_prop, "barrier",
                      {Convex(rectangles_m({foot_m, {end_m, 0.24, 0.14}, waist_m})),
                       Convex(rectangles_m({waist_m, top_m}))},
                      {rectangles_m({foot_m, top_m}), 0.2}, plastic_friction)};
}

/// Three concrete pipes of 400 mm bore and 170 kg a metre, strapped together.
PropBuild pipe_stack(double length_m) {
  constexpr double stack_kg_m = 3 * 170;
  const double end_m = std::max(length_m / 2 - 0.05, length_m / 4);
  const Vec3 foot_m(end_m, 0.53, 0);
  const Vec3 flank_m(end_m, 0.53, 0.47);
  const Vec3 top_m(end_m, 0.14, 1.02);
  return {box_inertia(stack_kg_m * length_m, {0, 0, 0.49}, {length_m, 1, 0.9}),
          collider_of(ColliderKind::heavy_prop, "stack of pipes",
                      {Convex(rectangles_m({foot_m, flank_m, top_m}))},
                      {rectangles_m({foot_m, flank_m, top_m})}, stone_friction)};
}

/// Southern pine, whose fibres break at 55 MPa (ANSI O5.1): 146 kN m at the ground.
PropBuild pole(double height_m) {
  constexpr double foot_m = 0.15;  // Radii.
  constexpr double mean_m = 0.125;
  constexpr double fibre_pa = 55e6;
  constexpr double shear_pa = 6e6;
  const double top_m = height_m + 0.15;
  const Eigen::AlignedBox3d arm_m(Vec3(0.08, -1.05, height_m - 0.33),
                                  Vec3(0.18, 1.05, height_m - 0.22));
  Underside underside{rectangles_m({{0.1, 0.1, 0}, {0.1, 0.1, top_m / 2}, {0.08, 0.08, top_m}}),
                      0.2};
  for (const Vec3& end_m : {arm_m.min(), arm_m.max()}) underside.points_m.push_back(end_m);
  const double mass_kg = pine_kg_m3 * pi * square(mean_m) * top_m;
  return {box_inertia(mass_kg, {0, 0, 0.45 * top_m}, {0.4, 0.4, top_m}),
          collider_of(
              ColliderKind::structure, "pole",
              {convex_capsule({{0, 0, foot_m}, {0, 0, top_m - foot_m}, foot_m}), convex_box(arm_m)},
              underside, plastic_friction),
          Root{fibre_pa * pi * foot_m * square(foot_m) / 4, shear_pa * pi * square(foot_m),
               radians(4), 1}};
}

/// A steel tube of 140 by 3 mm, which folds at 275 MPa: 15 kN m at the ground.
PropBuild street_lamp() {
  constexpr double radius_m = 0.07;
  constexpr double wall_m = 0.003;
  constexpr double yield_pa = 275e6;
  const double top_m = lantern_m.z();
  const Eigen::AlignedBox3d bracket_m(Vec3(0, -0.12, top_m - 0.08),
                                      lantern_m + Vec3(0.35, 0.12, 0.08));
  Underside underside{rectangles_m({{0.07, 0.07, 0}, {0.05, 0.05, top_m / 2}, {0.04, 0.04, top_m}}),
                      0.2};
  underside.points_m.push_back(bracket_m.max());
  return {box_inertia(75, {0, 0, 0.48 * top_m}, {0.4, 0.4, top_m}),
          collider_of(ColliderKind::structure, "street lamp",
                      {convex_capsule({{0, 0, radius_m}, {0, 0, top_m - radius_m}, radius_m}),
                       convex_box(bracket_m)},
                      underside, steel_friction),
          Root{yield_pa * square(2 * radius_m - wall_m) * wall_m,
               yield_pa * radius_m * wall_m * pi / 2, radians(20), 0.8}};
}

}  // namespace

PropBuild build_of(const PropPiece& piece) {
  switch (piece.kind) {
    case PropKind::stake:
      return stake();
    case PropKind::worker:
      return worker();
    case PropKind::cabin:
      return cabin();
    case PropKind::barrier:
      return barrier(piece.length_m);
    case PropKind::pipes:
      return pipe_stack(piece.length_m);
    case PropKind::power_line:
      return pole(piece.length_m);
    case PropKind::street_lamp:
      return street_lamp();
    default:
      return cone();
  }
}

Collider wire_collider(const Wire& wire, Link link) {
  // Steel-cored aluminium of size 1/0.
  constexpr double radius_m = 0.005;
  constexpr double breaks_at_n = 19.5e3;
  constexpr int chords = 8;
  Collider collider{.kind = ColliderKind::wire, .name = "", .solids = {}};
  for (int chord = 0; chord < chords; ++chord) {
    const Lobe lobe{wire.point_m(1.0 * chord / chords), wire.point_m((chord + 1.0) / chords),
                    radius_m};
    collider.solids.push_back(
        {.name = "wire", .link = link, .shape = convex_capsule(lobe), .breaks_at_n = breaks_at_n});
  }
  return collider;
}

}  // namespace berm
