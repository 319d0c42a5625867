#include "render/machines/cab.h"

#include "render/machines/fittings.h"
#include "render/machines/work_lamps.h"

namespace berm {
namespace {

constexpr double pillar_m = 0.05;
constexpr double floor_m = 0.07;

/// The front pillar, from the floor round into the roof, which runs on to the rear.
Outline front_line(const Box& cab, int steps) {
  return rounded({{on_side(cab, 0.97, 0)},
                  {on_side(cab, 1.01, 0.36), 0.3},
                  {on_side(cab, 0.9, 0.985), 0.24},
                  {on_side(cab, 0.02, 0.985)}},
                 steps);
}

/// The top of the panels below the side windows. It falls toward the front, for a view of the
/// tracks.
Outline sill_line(const Box& cab) {
  return {on_side(cab, 0, 0.5), on_side(cab, 0.36, 0.43), on_side(cab, 0.62, 0.2),
          on_side(cab, 0.97, 0.13)};
}

void add_cab_side(Model& model, const Box& cab, double outer_m, double inward, const Paint& paint) {
  const double inner_m = outer_m + inward * pillar_m;
  const double skin_m = outer_m + inward * 0.008;
  Outline panel = sill_line(cab);
  panel.insert(panel.end(), {on_side(cab, 0.96, 0), on_side(cab, 0, 0)});
  model.in(paint).prism(panel, skin_m, outer_m + inward * 0.03);
  model.in(paints::trim).prism(panel, outer_m + inward * 0.03, inner_m - inward * 0.005);

  model.in(paints::black);
  model.prism(ribbon(front_line(cab, model.corner_steps()), 0, pillar_m), outer_m, inner_m, 0.012);
  model.prism(ribbon(sill_line(cab), -0.02, 0.02), outer_m, inner_m, 0.006);
  model.prism(ribbon({on_side(cab, 0, 0.48), on_side(cab, 0.02, 0.98)}, -2 * pillar_m, 0), outer_m,
              inner_m, 0.012);
}

void add_door(Model& model, const Box& cab) {
  const double y_m = cab.max().y();
  model.in(paints::black)
      .prism(ribbon({on_side(cab, 0.36, 0), on_side(cab, 0.36, 0.97)}, -0.04, 0.04), y_m - pillar_m,
             y_m + 0.003, 0.01);

  if (!model.detailed()) return;
  model.box(across(on_side(cab, 0.41, 0.22), y_m - 0.02),
            across(on_side(cab, 0.49, 0.26), y_m + 0.012), 0.005);
  const auto out = [&](double forward, double up, double proud_m) {
    return across(on_side(cab, forward, up), y_m + proud_m);
  };
  model.tube(
      {out(0.965, 0.1, -0.02), out(0.965, 0.1, 0.06), out(0.95, 0.6, 0.06), out(0.95, 0.6, -0.02)},
      0.013, 0.04);
  model.tube({out(0.31, 0.12, -0.02), out(0.31, 0.12, 0.05), out(0.31, 0.42, 0.05),
              out(0.31, 0.42, -0.02)},
             0.013, 0.04);
  model.tube({out(0.89, 0.93, -0.02), out(0.86, 0.93, 0.26), out(0.86, 0.88, 0.26)}, 0.007, 0.04);
  model.box(out(0.85, 0.77, 0.2), out(0.868, 0.89, 0.32), 0.01);
}

void add_seat(Model& model, double floor_z_m) {
  model.in(paints::rubber).box({-0.15, -0.18, floor_z_m}, {0.25, 0.18, -0.86});
  model.in(paints::cloth).box({-0.17, -0.24, -0.88}, {0.35, 0.24, -0.76}, 0.04);
  model.prism({{-0.12, -0.8}, {-0.22, -0.18}, {-0.32, -0.19}, {-0.25, -0.84}}, -0.24, 0.24, 0.03);
  model.box({-0.3, -0.12, -0.15}, {-0.2, 0.12, 0.05}, 0.03);
  model.mirrored([&] {
    model.in(paints::trim)
        .prism({{-0.25, -0.95}, {0.4, -0.95}, {0.52, -0.74}, {0.5, -0.68}, {-0.25, -0.68}}, 0.26,
               0.4, 0.02);
    model.in(paints::rubber).box({-0.15, 0.28, -0.56}, {0.2, 0.37, -0.51}, 0.015);
    model.box({-0.15, 0.31, -0.68}, {-0.1, 0.34, -0.55});
  });
  // The lock lever.
  model.in(paints::red_lens)
      .tube({{0.4, 0.42, -0.9}, {0.6, 0.42, -0.72}, {0.68, 0.42, -0.72}}, 0.014, 0.03);
}

}  // namespace

void add_cab(Model& model, const ExcavatorShape& shape) {
  const Box& cab = shape.house.cab_m;
  const Paint paint = enamel(shape.paint).with_dirt(0.3F);
  const double right_m = cab.min().y();
  const double left_m = cab.max().y();
  add_cab_side(model, cab, left_m, -1, paint);
  add_cab_side(model, cab, right_m, 1, paint);
  add_door(model, cab);

  const auto beam = [&](double forward, double up, double half_m) {
    const Vec2 at_m = on_side(cab, forward, up);
    model.box(across(at_m.array() - half_m, right_m + 0.01),
              across(at_m.array() + half_m, left_m - 0.01), 0.2 * half_m);
  };
  model.in(paints::black);
  beam(0.955, 0.035, 0.045);
  beam(0.87, 0.95, 0.04);
  model.in(paints::rubber)
      .box(across(on_side(cab, 0.01, 0), right_m + 0.02),
           across(on_side(cab, 0.96, 0) + Vec2(0, floor_m), left_m - 0.02));
  model.in(paint).box(across(on_side(cab, 0, 0), right_m + 0.012),
                      across(on_side(cab, 0.03, 0.55), left_m - 0.012));
  model.in(paints::trim)
      .box(across(on_side(cab, 0.03, 0), right_m + 0.03),
           across(on_side(cab, 0.16, 0.5), left_m - 0.03));
  model.box(across(on_side(cab, 0.03, 0.94), right_m + 0.02),
            across(on_side(cab, 0.84, 0.97), left_m - 0.02));
  model.in(paints::black)
      .prism({on_side(cab, 0.01, 0.96), on_side(cab, 0.05, 1), on_side(cab, 0.78, 1),
              on_side(cab, 0.95, 0.972), on_side(cab, 0.95, 0.96)},
             right_m + 0.015, left_m - 0.015, 0.008);

  const Pose lamp = work_lamps(shape, Pose::Identity(), Pose::Identity())[0];
  for (const double side : {-0.34, 0.34}) {
    model.placed(Eigen::Translation3d(-0.12, side * cab.sizes().y(), -0.03) * lamp,
                 [&] { add_lamp(model, 0.16); });
  }
  const Vec3 beacon_m = across(on_side(cab, 0.12, 1), left_m - 0.16);
  model.in(paints::amber_lens)
      .lathe(beacon_m, Vec3::UnitZ(), {{0, 0.06}, {0.11, 0.055}, {0.14, 0.03}});
  if (model.detailed()) {
    model.in(paints::charcoal)
        .box(across(on_side(cab, 0.35, 0.99), right_m + 0.2),
             across(on_side(cab, 0.72, 1.015), left_m - 0.2), 0.012);
  }
}

void add_cab_glass(Model& model, const HouseShape& house) {
  const Box& cab = house.cab_m;
  Outline side = shifted(front_line(cab, model.corner_steps()), 0.02);
  side.push_back(on_side(cab, 0.012, 0.02));
  model.in(paints::glass).prism(side, cab.min().y() + 0.016, cab.max().y() - 0.016);
}

void add_cab_interior(Model& model, const HouseShape& house) {
  const Box& cab = house.cab_m;
  model.placed(moved(house.eye_m), [&] { add_seat(model, cab.min().z() - house.eye_m.z()); });

  const Vec3 monitor_m(cab.max().x() - 0.19, cab.min().y() + 0.07, house.eye_m.z() - 0.5);
  model.in(paints::black)
      .rod(monitor_m + Vec3(0.02, 0, 0), monitor_m + Vec3(0.14, -0.04, -0.05), 0.012);
  model.placed(
      Eigen::Translation3d(monitor_m) * Eigen::AngleAxisd(-0.45, Vec3::UnitZ()) *
          Eigen::AngleAxisd(0.4, Vec3::UnitY()),
      [&] {
        model.box({0, -0.06, -0.08}, {0.03, 0.06, 0.08}, 0.008);
        model.in({{0.08F, 0.13F, 0.18F}, 0.8F, 0, 0, 0.6F})
            .box({-0.002, -0.05, -0.05}, {0.01, 0.05, 0.07});
        for (const double y_m : {-0.036, -0.012, 0.012, 0.036}) {
          model.in(paints::trim).box({-0.003, y_m - 0.008, -0.07}, {0.01, y_m + 0.008, -0.058});
        }
      });
}

void add_joystick(Model& model) {
  model.in(paints::rubber)
      .lathe(Vec3::Zero(), Vec3::UnitZ(),
             {{-0.02, 0.055}, {0.03, 0.048}, {0.035, 0.035}, {0.06, 0.032}, {0.09, 0.013}});
  model.in(paints::black.with_dirt(0))
      .lathe({0, 0, 0.08}, {0.25, 0, 1},
             {{0, 0.014}, {0.03, 0.021}, {0.1, 0.02}, {0.13, 0.029}, {0.155, 0.022}});
  model.in(paints::orange).ball({0.022, 0, 0.229}, Vec3::Constant(0.008));
}

void add_travel_lever(Model& model) {
  model.in(paints::black).tube({Vec3::Zero(), {0.02, 0, 0.3}, {-0.1, 0, 0.56}}, 0.008, 0.1);
  model.in(paints::rubber).rod({-0.085, 0, 0.53}, {-0.12, 0, 0.6}, 0.017);
  model.prism({{-0.12, 0}, {0.1, 0.07}, {0.1, 0.09}, {-0.12, 0.02}}, -0.04, 0.04);
}

Vec3 joystick_pivot_m(const HouseShape& house, double side) {
  return house.eye_m + Vec3(0.43, side * 0.33, -0.68);
}

Vec3 travel_lever_pivot_m(const HouseShape& house, double side) {
  return {house.cab_m.max().x() - 0.25, house.eye_m.y() + side * 0.05,
          house.cab_m.min().z() + floor_m};
}

}  // namespace berm
