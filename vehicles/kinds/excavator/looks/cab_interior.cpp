#include "vehicles/kinds/excavator/looks/cab_interior.h"

#include "vehicles/kinds/excavator/looks/cab.h"
#include "vehicles/kinds/excavator/looks/rear_views.h"

namespace berm {
namespace {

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
  // The throttle dial, and the lock lever.
  model.in(paints::black).rod({0.28, -0.33, -0.68}, {0.28, -0.33, -0.66}, 0.025);
  model.in(paints::red_lens)
      .tube({{0.4, 0.42, -0.9}, {0.6, 0.42, -0.72}, {0.68, 0.42, -0.72}}, 0.014, 0.03);
}

void add_monitor(Model& model, const HouseShape& house) {
  constexpr double rim_m = 0.009;
  constexpr double keys_m = 0.024;
  const Pane screen = monitor_pane(house);
  const Vec2 half_m = screen.size_m / 2;
  const Vec3 back_m = screen.pose * Vec3(0.03, 0, -0.03);
  const Vec3 mount_m(house.cab_m.max().x() - 0.07, house.cab_m.min().y() + 0.03, back_m.z() - 0.1);
  model.in(paints::black).rod(back_m, mount_m, 0.011);
  model.placed(screen.pose, [&] {
    model.box({0.002, -half_m.x() - rim_m, -half_m.y() - keys_m},
              {0.032, half_m.x() + rim_m, half_m.y() + rim_m}, 0.006);
    const double z_m = -half_m.y() - keys_m / 2;
    for (int key = -2; key <= 2; ++key) {
      const double y_m = 0.032 * key;
      model.in(paints::lining).box({0, y_m - 0.01, z_m - 0.004}, {0.01, y_m + 0.01, z_m + 0.004});
    }
    model.in({{0.3F, 0.9F, 0.4F}, 0.5F, 0, 0, 0.8F})
        .ball({0.002, 0.012 - half_m.x(), z_m}, Vec3::Constant(0.003));
  });
}

}  // namespace

void add_cab_interior(Model& model, const HouseShape& house) {
  model.placed(moved(house.eye_m),
               [&] { add_seat(model, house.cab_m.min().z() - house.eye_m.z()); });
  add_monitor(model, house);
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
          house.cab_m.min().z() + cab_floor_m};
}

}  // namespace berm
