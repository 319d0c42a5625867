#include "vehicles/looks/stickers.h"

#include "sim/core/units.h"

namespace berm {
namespace {

constexpr double sticker_proud_m = 0.002;

void add_ink(Model& model, const Outline& shape) { model.prism(shape, 0, 0.1); }

void add_ink(Model& model, const Vec2& low, const Vec2& high) {
  add_ink(model, {low, {high.x(), low.y()}, high, {low.x(), high.y()}});
}

}  // namespace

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
  model.in(paints::black);
  Vec3 origin(-1.95, 0, -0.5);
  for (const std::vector<Outline>& letter : letters) {
    model.placed(moved(origin), [&] {
      for (const Outline& line : letter) add_ink(model, ribbon(line, -stroke, stroke));
    });
    origin.x() += 0.96;
  }
}

void add_warning_label(Model& model) {
  const Paint yellow = enamel({0.98F, 0.85F, 0.1F});
  add_ink(model.in(paints::black), {-0.32, -0.5}, {0.32, 0.5});
  add_ink(model.in(yellow), {-0.29, 0}, {0.29, 0.47});
  add_ink(model.in(paints::white), {-0.29, -0.47}, {0.29, -0.03});
  const Outline triangle{{-0.24, 0.04}, {0.24, 0.04}, {0, 0.44}};
  add_ink(model.in(paints::black), triangle);
  add_ink(model.in(yellow), inset(triangle, 0.035));
  add_ink(model.in(paints::black), {-0.018, 0.16}, {0.018, 0.3});
  add_ink(model, {-0.018, 0.1}, {0.018, 0.135});
  double z = -0.12;
  for (const double end : {0.23, 0.15, 0.21, 0.02}) {
    add_ink(model, {-0.23, z}, {end, z + 0.035});
    z -= 0.09;
  }
}

void add_hazard_bars(Model& model) {
  add_ink(model.in(paints::white), {-1.5, -0.5}, {1.5, 0.5});
  model.in(enamel({0.8F, 0.08F, 0.06F}));
  for (const double x : {-1.5, -0.5, 0.5})
    add_ink(model, {{x, -0.5}, {x + 0.5, -0.5}, {x + 1, 0.5}, {x + 0.5, 0.5}});
}

Pose on_flank(const Vec2& at_m, double y_m, double side, const Vec2& along) {
  return Eigen::Translation3d(across(at_m, y_m + side * sticker_proud_m)) *
         rotation_3d(-bearing_rad(along), Vec3::UnitY()) *
         rotation_3d(side > 0 ? pi : 0, Vec3::UnitZ());
}

Pose on_end(const Vec3& at_m, double end) {
  return Eigen::Translation3d(at_m + end * sticker_proud_m * Vec3::UnitX()) *
         rotation_3d(end * pi / 2, Vec3::UnitZ());
}

}  // namespace berm
