#include "vehicles/looks/fittings.h"

#include "sim/core/units.h"

namespace berm {

void add_joint_pin(Model& model, const Vec2& at_m, double half_length_m, double radius_m) {
  const double proud_m = half_length_m + 0.4 * radius_m;
  if (!model.detailed()) {
    model.pin(at_m, -half_length_m, half_length_m, 1.75 * radius_m);
    return model.in(paints::steel).pin(at_m, -proud_m, proud_m, radius_m);
  }
  const auto chamfered = [&](double half_m, double outer_m) {
    const double cut_m = 0.12 * radius_m;
    model.lathe(across(at_m, 0), Vec3::UnitY(),
                {{-half_m, outer_m - cut_m},
                 {cut_m - half_m, outer_m},
                 {half_m - cut_m, outer_m},
                 {half_m, outer_m - cut_m}});
  };
  model.smoothly([&] {
    chamfered(half_length_m, 1.75 * radius_m);
    model.in(paints::steel);
    chamfered(proud_m, radius_m);
  });
  // A bolt through the collar keeps the pin in, and a nipple in its end takes grease.
  model.mirrored([&] {
    add_bolt(model, across(at_m + Vec2(1.35 * radius_m, 0), half_length_m), Vec3::UnitY(),
             0.3 * radius_m);
    add_bolt(model, across(at_m, proud_m), Vec3::UnitY(), 0.18 * radius_m);
  });
}

void add_lamp(Model& model, double width_m) {
  const Vec3 half_m = width_m * Vec3(0.3, 0.5, 0.36);
  model.in(paints::black).box(-half_m, half_m, 0.07 * width_m);
  model.in(paints::lamp)
      .box({0, -0.8 * half_m.y(), -0.75 * half_m.z()}, half_m.cwiseProduct(Vec3(1.1, 0.8, 0.75)));
}

void add_louvres(Model& model, const Vec2& low_m, const Vec2& high_m, double y_m,
                 const Paint& slats) {
  constexpr double pitch_m = 0.065;
  model.in(paints::gap).box(across(low_m, y_m - 0.01), across(high_m, y_m + 0.003));
  if (!model.detailed()) return;
  const int count = static_cast<int>((high_m.y() - low_m.y()) / pitch_m);
  for (int slat = 0; slat < count; ++slat) {
    const double z_m = std::lerp(low_m.y(), high_m.y(), (slat + 0.5) / count);
    model.in(slats).box({low_m.x(), y_m, z_m - 0.012}, {high_m.x(), y_m + 0.012, z_m + 0.012});
  }
}

void add_weld(Model& model, const std::vector<Vec3>& path_m, double radius_m) {
  constexpr int sides = 4;
  const bool rippled = model.quality() == Quality::high;
  std::vector<Ring> rings;
  Vec3 spoke = (path_m[1] - path_m[0]).unitOrthogonal();
  for (std::size_t leg = 1; leg < path_m.size(); ++leg) {
    const Vec3 run_m = path_m[leg] - path_m[leg - 1];
    const Vec3 along = run_m.normalized();
    spoke = (spoke - spoke.dot(along) * along).normalized();
    const int steps = rippled ? 1 + static_cast<int>(run_m.norm() / (3 * radius_m)) : 1;
    for (int step = leg == 1 ? 0 : 1; step <= steps; ++step) {
      const double swell = rippled && rings.size() % 2 == 0 ? 0.8 : 1;
      Ring& ring = rings.emplace_back();
      for (int side = 0; side < sides; ++side) {
        ring.emplace_back(path_m[leg - 1] + run_m * step / steps +
                          rotation_3d(2 * pi * (side + 0.5) / sides, along) * spoke * radius_m *
                              swell);
      }
    }
  }
  model.loft(rings);
}

void add_weld(Model& model, const Outline& line_m, double y_m, double radius_m) {
  std::vector<Vec3> path_m;
  for (const Vec2& at_m : line_m) path_m.push_back(across(at_m, y_m));
  add_weld(model, path_m, radius_m);
}

void add_doubler(Model& model, Outline outline_m, double y_m, double thickness_m) {
  model.prism(outline_m, y_m - thickness_m, y_m + thickness_m);
  outline_m.push_back(outline_m.front());
  add_weld(model, outline_m, y_m, 1.1 * thickness_m);
}

void add_bolt(Model& model, const Vec3& at_m, const Vec3& axis, double radius_m) {
  constexpr int flats = 6;
  std::vector<Ring> rings(2);
  for (int flat = 0; flat < flats; ++flat) {
    const Vec3 corner_m =
        at_m + rotation_3d(2 * pi * flat / flats, axis) * axis.unitOrthogonal() * radius_m;
    rings[0].push_back(corner_m);
    rings[1].emplace_back(corner_m + 0.8 * radius_m * axis);
  }
  model.loft(rings);
}

}  // namespace berm
