#include "vehicles/looks/cylinders.h"

#include "sim/core/units.h"
#include "vehicles/looks/fittings.h"

namespace berm {
namespace {

/// The gland's bolts and seal, and the steel line that feeds that end.
void add_barrel_fittings(Model& model, const CylinderShape& cylinder, double outer_m,
                         double gland_m) {
  const auto round_x = [&](const Outline& outline) {
    model.lathe(Vec3::Zero(), Vec3::UnitX(), outline);
  };
  const double line_z_m = 1.3 * outer_m;
  const double port_m = gland_m - 2.2 * outer_m;
  model.tube({{3 * outer_m, 0, line_z_m}, {port_m, 0, line_z_m}, {port_m, 0, 0}}, 0.16 * outer_m,
             0.5 * outer_m);
  for (const double x_m : {1.6 * outer_m, gland_m - 1.5 * outer_m}) {
    const double bead_m = 0.07 * outer_m;
    round_x({{x_m - bead_m, outer_m}, {x_m, outer_m + 0.6 * bead_m}, {x_m + bead_m, outer_m}});
  }
  model.in(paints::steel);
  for (const double x_m : {3.4 * outer_m, 0.6 * gland_m}) {
    round_x({{x_m, 1.025 * outer_m}, {x_m + 0.3 * outer_m, 1.025 * outer_m}});
    model.box({x_m, -0.3 * outer_m, 0}, {x_m + 0.3 * outer_m, 0.3 * outer_m, 1.55 * outer_m},
              0.03 * outer_m);
  }
  constexpr int bolts = 10;
  for (int bolt = 0; bolt < bolts; ++bolt) {
    const Vec2 round_m = 0.89 * outer_m * heading_vector(2 * pi * bolt / bolts);
    add_bolt(model, {gland_m, round_m.x(), round_m.y()}, Vec3::UnitX(), 0.12 * outer_m);
  }
  model.in(paints::rubber);
  round_x({{gland_m, 0.6 * cylinder.rod_m}, {gland_m + 0.15 * outer_m, 0.53 * cylinder.rod_m}});
}

}  // namespace

void add_barrel(Model& model, const CylinderShape& cylinder, const Paint& paint) {
  // The wall is a tenth of the bore.
  const double outer_m = 0.6 * cylinder.bore_m;
  const double gland_m = cylinder.closed_m - 1.5 * cylinder.bore_m;
  model.smoothly([&] {
    model.in(paint).pin(Vec2::Zero(), -0.7 * outer_m, 0.7 * outer_m, 1.05 * outer_m);
    model.lathe(Vec3::Zero(), Vec3::UnitX(),
                {{0.5 * outer_m, 0.6 * outer_m},
                 {1.5 * outer_m, outer_m},
                 {gland_m - 1.2 * outer_m, outer_m}});
    model.rod({gland_m - 1.2 * outer_m, 0, 0}, {gland_m, 0, 0}, 1.07 * outer_m);
    if (model.detailed()) add_barrel_fittings(model, cylinder, outer_m, gland_m);
  });
}

void add_piston_rod(Model& model, const CylinderShape& cylinder, const Paint& paint) {
  const double eye_m = 0.66 * cylinder.bore_m;
  model.smoothly([&] {
    model.in(paint).pin(Vec2::Zero(), -0.68 * eye_m, 0.68 * eye_m, eye_m);
    model.rod(Vec3::Zero(), {-1.7 * eye_m, 0, 0}, 0.6 * cylinder.rod_m);
    model.in(paints::chrome)
        .rod({-eye_m, 0, 0}, {-cylinder.stroke_m - 2 * cylinder.bore_m, 0, 0}, cylinder.rod_m / 2);
  });
}

}  // namespace berm
