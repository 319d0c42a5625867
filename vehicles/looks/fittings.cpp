#include "vehicles/looks/fittings.h"

namespace berm {

void add_joint_pin(Model& model, const Vec2& at_m, double half_length_m, double radius_m) {
  model.pin(at_m, -half_length_m, half_length_m, 1.75 * radius_m);
  const double proud_m = half_length_m + 0.4 * radius_m;
  model.in(paints::steel).pin(at_m, -proud_m, proud_m, radius_m);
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

void add_name(Model& model) {
  constexpr double stroke = 0.11;
  constexpr double top = 1 - stroke;
  const std::vector<std::vector<Outline>> letters{
      {{{0.11, 0}, {0.11, 1}},
       {{0.1, top}, {0.55, top}, {0.66, 0.79}, {0.66, 0.62}, {0.55, 0.52}, {0.1, 0.52}},
       {{0.5, 0.52}, {0.58, 0.52}, {0.7, 0.41}, {0.7, 0.22}, {0.58, stroke}, {0.1, stroke}}},
      {{{0.78, top}, {0.11, top}, {0.11, stroke}, {0.78, stroke}}, {{0.1, 0.51}, {0.68, 0.51}}},
      {{{0.11, 0}, {0.11, 1}},
       {{0.1, top}, {0.56, top}, {0.68, 0.78}, {0.68, 0.57}, {0.56, 0.46}, {0.1, 0.46}},
       {{0.44, 0.46}, {0.71, 0.04}}},
      {{{0.11, 0}, {0.11, 1}}, {{0.13, 0.95}, {0.5, 0.38}, {0.87, 0.95}}, {{0.89, 0}, {0.89, 1}}}};
  Vec3 origin(-1.95, 0, -0.5);
  for (const std::vector<Outline>& letter : letters) {
    model.placed(moved(origin), [&] {
      for (const Outline& line : letter) model.prism(ribbon(line, -stroke, stroke), -0.012, 0.012);
    });
    origin.x() += 0.96;
  }
}

}  // namespace berm
