#include "vehicles/kinds/excavator/looks/cab_interior.h"

#include "vehicles/kinds/excavator/looks/cab.h"
#include "vehicles/kinds/excavator/looks/rear_views.h"
#include "vehicles/looks/fittings.h"
#include "vehicles/looks/hands.h"

namespace berm {
namespace {

constexpr double grip_radius_m = 0.021;
constexpr double gauges_height_m = 0.016;
const Paint plastic{{0.13F, 0.135F, 0.14F}, 0.45F, 0, 0};

Paint lit(const Vec3f& colour) { return {colour, 0.5F, 0, 0, 0.9F}; }

/// Of the foot of a joystick's grip, from its pivot.
Eigen::Affine3d on_grip(double side) {
  return Eigen::Translation3d(0.005, 0, 0.1) * rotation_3d(0.245, Vec3::UnitY()) *
         Eigen::Scaling(1.0, side, 1.0);
}

/// Its back ends at the shoulder blades, so that the operator can see over it.
void add_seat(Model& model, double floor_z_m) {
  model.in(paints::rubber).box({-0.15, -0.18, floor_z_m}, {0.25, 0.18, -0.86});
  model.in(paints::cloth).box({-0.17, -0.24, -0.88}, {0.35, 0.24, -0.76}, 0.04);
  model.prism({{-0.13, -0.8}, {-0.2, -0.38}, {-0.23, -0.34}, {-0.29, -0.35}, {-0.25, -0.84}}, -0.17,
              0.17, 0.03);
  model.mirrored([&] {
    model.in(paints::trim)
        .prism({{-0.08, -0.78}, {-0.12, -0.52}, {-0.21, -0.39}, {-0.28, -0.4}, {-0.25, -0.84}},
               0.17, 0.25, 0.03);
    model.in(paints::lining)
        .prism({{-0.25, -0.95}, {0.4, -0.95}, {0.52, -0.74}, {0.5, -0.68}, {-0.25, -0.68}}, 0.26,
               0.4, 0.02);
    model.in(paints::rubber).box({-0.15, 0.28, -0.56}, {0.2, 0.37, -0.51}, 0.015);
    model.box({-0.15, 0.31, -0.68}, {-0.1, 0.34, -0.55});
  });
  // The lock lever.
  model.in(plastic).tube({{0.4, 0.42, -0.9}, {0.56, 0.42, -0.74}, {0.6, 0.42, -0.73}}, 0.008, 0.03);
  model.in(enamel({0.72F, 0.07F, 0.05F}).with_dirt(0))
      .rod({0.58, 0.42, -0.733}, {0.68, 0.42, -0.72}, 0.015);
}

/// From the eye. The throttle, the key and the switches are on the right, and a vent on the left.
void add_console_controls(Model& model) {
  constexpr double top_m = -0.68;
  const auto knob = [&](const Vec2& at_m, double radius_m, double height_m) {
    model.lathe(at_height(at_m, top_m), Vec3::UnitZ(),
                {{0, radius_m}, {0.85 * height_m, 0.92 * radius_m}, {height_m, 0.75 * radius_m}});
  };
  model.in(plastic).mirrored(
      [&] { model.box({0.2, 0.275, top_m - 0.01}, {0.49, 0.385, top_m + 0.002}, 0.002); });
  model.in(paints::trim);
  knob({0.33, -0.355}, 0.021, 0.02);
  model.in(paints::white).box({0.33, -0.357, top_m}, {0.348, -0.353, top_m + 0.021});
  model.in(paints::chrome);
  knob({0.33, -0.3}, 0.012, 0.008);
  model.in(paints::rubber).box({0.32, -0.303, top_m}, {0.34, -0.297, top_m + 0.032}, 0.002);
  for (int place = 0; place < 6; ++place) {
    const Vec2 at_m(0.225 + 0.036 * (place % 2), -0.3 - 0.03 * (place % 3));
    model.in(paints::trim)
        .prism({{at_m.x() - 0.013, top_m},
                {at_m.x() + 0.013, top_m},
                {at_m.x() + 0.013, top_m + 0.011},
                {at_m.x() - 0.013, top_m + 0.005}},
               at_m.y() - 0.009, at_m.y() + 0.009, 0.001);
    model.in(lit(place % 4 == 0 ? Vec3f(1, 0.6F, 0.1F) : Vec3f(0.4F, 0.8F, 0.5F)))
        .box(at_height(at_m + Vec2(0.004, -0.004), top_m),
             at_height(at_m + Vec2(0.008, 0.004), top_m + 0.011));
    const double slat_m = 0.225 + 0.02 * place;
    model.in(paints::trim).box({slat_m, 0.29, top_m}, {slat_m + 0.008, 0.37, top_m + 0.007});
  }
}

/// A ribbed mat with a rest for each foot, a lamp in the roof, and an extinguisher behind the seat.
void add_furnishings(Model& model, const HouseShape& house) {
  const Box& cab = house.cab_m;
  const double floor_m = cab.min().z() + cab_floor_m;
  for (int rib = 0; rib < 12; ++rib) {
    const double x_m = cab.max().x() - 0.16 - 0.05 * rib;
    model.in(paints::trim.with_dirt(0.09F))
        .box({x_m, cab.min().y() + 0.1, floor_m - 0.01},
             {x_m + 0.018, cab.max().y() - 0.1, floor_m + 0.004});
  }
  for (const double side : {-1.0, 1.0}) {
    const Vec3 rest_m = travel_lever_pivot_m(house, 5 * side);
    model.placed(moved(rest_m), [&] {
      model.in(plastic).prism({{-0.1, 0}, {0.1, 0}, {0.1, 0.09}, {-0.1, 0.02}}, -0.05, 0.05, 0.008);
    });
  }
  const Vec3 lamp_m = across(on_side(cab, 0.3, 0.945), cab.center().y());
  model.in(paints::lamp)
      .box(lamp_m - Vec3(0.03, 0.06, 0.012), lamp_m + Vec3(0.03, 0.06, 0.01), 0.006);
  const Vec3 bottle_m = across(on_side(cab, 0.2, 0.3), cab.max().y() - 0.11);
  model.in(enamel({0.72F, 0.07F, 0.05F}).with_dirt(0))
      .lathe(bottle_m, Vec3::UnitZ(), {{0, 0.045}, {0.26, 0.045}, {0.29, 0.035}, {0.31, 0.014}});
  model.in(plastic).box(bottle_m + Vec3(-0.015, -0.012, 0.31), bottle_m + Vec3(0.06, 0.012, 0.35),
                        0.004);
}

void add_monitor(Model& model, const HouseShape& house) {
  constexpr double rim_m = 0.006;
  constexpr double keys_m = 0.017;
  const Pane screen = monitor_pane(house);
  const Vec2 half_m = screen.size_m / 2;
  const Vec3 back_m = screen.pose * Vec3(0.03, 0, -0.03);
  const Vec3 mount_m(house.cab_m.max().x() - 0.07, house.cab_m.min().y() + 0.03, back_m.z() - 0.1);
  model.in(plastic).rod(back_m, mount_m, 0.011);
  model.placed(screen.pose, [&] {
    model.box({0.002, -half_m.x() - rim_m, -half_m.y() - keys_m},
              {0.032, half_m.x() + rim_m, half_m.y() + gauges_height_m}, 0.006);
    const double z_m = -half_m.y() - keys_m / 2;
    for (int key = -2; key <= 2; ++key) {
      const double y_m = 0.024 * key;
      model.in(paints::trim)
          .box({0, y_m - 0.01, z_m - 0.005}, {0.01, y_m + 0.01, z_m + 0.005}, 0.001);
      if (model.detailed())
        model.in(lit({0.7F, 0.75F, 0.8F}))
            .box({-0.0005, y_m - 0.004, z_m - 0.001}, {0.01, y_m + 0.004, z_m + 0.001});
    }
    model.in(lit({0.3F, 0.9F, 0.4F})).ball({0.002, 0.012 - half_m.x(), z_m}, Vec3::Constant(0.003));
  });
}

}  // namespace

void add_cab_interior(Model& model, const HouseShape& house) {
  model.placed(moved(house.eye_m),
               [&] { add_seat(model, house.cab_m.min().z() - house.eye_m.z()); });
  add_monitor(model, house);
  if (!model.detailed()) return;
  model.smoothly([&] {
    model.placed(moved(house.eye_m), [&] { add_console_controls(model); });
    add_furnishings(model, house);
  });
}

void add_gauges(Model& model, const HouseShape& house, int speed_lit, int load_lit) {
  const Pane screen = monitor_pane(house);
  const double pitch_m = 0.46 * screen.size_m.x() / gauge_lamps;
  const double z_m = screen.size_m.y() / 2 + gauges_height_m / 4;
  const auto bar = [&](double from_m, int count, const Vec3f& colour) {
    for (int lamp = 0; lamp < gauge_lamps; ++lamp) {
      const double y_m = from_m - lamp * pitch_m;
      const bool high = lamp >= gauge_lamps - 2;
      model.in(lamp >= count ? paints::trim : lit(high ? Vec3f(1, 0.62F, 0.1F) : colour))
          .box({0.001, y_m - 0.8 * pitch_m, z_m}, {0.003, y_m, z_m + 0.005});
    }
  };
  model.placed(screen.pose, [&] {
    bar(0.49 * screen.size_m.x(), speed_lit, {0.35F, 0.7F, 1});
    bar(-0.03 * screen.size_m.x(), load_lit, {0.3F, 0.85F, 0.4F});
  });
}

void add_hand_on_joystick(Model& model, double side) {
  model.placed(on_grip(side), [&] { add_gripping_hand(model, grip_radius_m); });
}

Vec3 wrist_on_joystick_m(double side) { return on_grip(side) * gripping_wrist_m; }

void add_joystick(Model& model) {
  model.in(paints::rubber)
      .lathe(Vec3::Zero(), Vec3::UnitZ(),
             {{-0.02, 0.055},
              {0.02, 0.048},
              {0.028, 0.034},
              {0.042, 0.038},
              {0.052, 0.025},
              {0.066, 0.027},
              {0.09, 0.013}});
  model.in(paints::black.with_dirt(0))
      .lathe({0, 0, 0.08}, {0.25, 0, 1},
             {{0, 0.014},
              {0.03, grip_radius_m},
              {0.11, grip_radius_m},
              {0.135, 0.027},
              {0.15, 0.026},
              {0.157, 0.018}});
  model.in(paints::orange.with_dirt(0)).ball({0.031, 0, 0.233}, {0.007, 0.007, 0.004});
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
          house.cab_m.min().z() + cab_floor_m};
}

}  // namespace berm
