#include "render/places/base_buildings.h"

#include "sim/core/units.h"

namespace berm {
namespace {

const Cladding white_hull{Skin::hull, {0.93F, 0.92F, 0.88F}, 6, 0.5F};
const Cladding orange_hull{Skin::hull, {0.95F, 0.42F, 0.12F}, 6, 0.5F};
const Cladding yellow_hull{Skin::hull, {0.98F, 0.76F, 0.16F}, 6, 0.5F};
const Cladding dark_hull{Skin::hull, {0.36F, 0.39F, 0.44F}, 3, 0.4F};
const Cladding lit_windows{Skin::portholes, {0.95F, 0.94F, 0.9F}, 5, 0.5F, 1};
const Cladding red_light{Skin::lamp, {1, 0.2F, 0.12F}, 1, 0, 4};
const Cladding white_light{Skin::lamp, {0.75F, 0.92F, 1}, 1, 0, 3};
const Vec3 upward = Vec3::UnitZ();

/// Part of an ellipse about a point on the axis, between two latitudes.
Outline meridian(const SceneryModel& model, double centre_m, const Vec2& radii_m, double from_deg,
                 double to_deg) {
  const int pieces =
      static_cast<int>(std::ceil((to_deg - from_deg) / by_quality(model.quality(), 30, 20, 13)));
  Outline outline;
  for (int piece = 0; piece <= pieces; ++piece) {
    const Vec2 out = heading_vector(radians(from_deg + (to_deg - from_deg) * piece / pieces));
    outline.emplace_back(centre_m + radii_m.x() * out.y(), radii_m.y() * out.x());
  }
  return outline;
}

void add_signal_light(SceneryModel& model, const Cladding& light, const Vec3& at_m, double size_m) {
  model.in(light).turned(at_m, upward, {{-size_m, 0}, {0, size_m}, {size_m, 0}});
}

/// A pressure vessel along x, with round ends.
void add_vessel(SceneryModel& model, const Vec3& middle_m, double half_m, double radius_m,
                const Cladding& ends) {
  model.in(white_hull).turned(middle_m, Vec3::UnitX(), {{-half_m, radius_m}, {half_m, radius_m}});
  for (const double way : {-1, 1}) {
    model.in(ends).turned(middle_m, way * Vec3::UnitX(),
                          meridian(model, half_m, {0.6 * radius_m, radius_m}, 0, 90));
  }
}

void add_legs(SceneryModel& model, const Vec3& centre_m, int legs, double top_radius_m,
              double foot_radius_m, double thickness_m) {
  model.in(dark_hull);
  for (int leg = 0; leg < legs; ++leg) {
    const Vec2 out = heading_vector(2 * pi * (leg + 0.5) / legs);
    model.strut(at_height(centre_m.head<2>() + foot_radius_m * out, -1.5),
                centre_m + at_height(top_radius_m * out, 0), thickness_m);
  }
}

void add_ship(SceneryModel& model, double deck_m) {
  const Vec3 origin_m(0, 0, deck_m);
  model.in(dark_hull).turned(origin_m, upward, {{1.5, 2.2}, {4, 1.2}});
  model.in(yellow_hull).turned(origin_m, upward, {{3.5, 1.4}, {6, 3}, {11, 3.7}});
  model.in({Skin::chequers, {1, 0.85F, 0.3F}, 4, 0.5F})
      .turned(origin_m, upward, {{11, 3.7}, {15, 3.7}}, true);
  model.in(white_hull).turned(origin_m, upward, {{15, 3.7}, {20, 3.2}});
  model.in(lit_windows).turned(origin_m, upward, {{20, 3.2}, {22.5, 2.75}}, true);
  model.in(orange_hull).turned(origin_m, upward, {{22.5, 2.75}, {27, 1.5}, {30, 0.25}, {35, 0.05}});
  for (int fin = 0; fin < 3; ++fin) {
    const Vec2 out = heading_vector(2 * pi * (fin + 0.2) / 3);
    const auto point = [&](double out_m, double z_m) {
      return at_height(out_m * out, deck_m + z_m);
    };
    model.face({point(2.5, 5), point(7.5, 1.5), point(7.5, 6), point(3.4, 13)});
    model.face({point(7.5, 1.5), point(2.5, 5), point(3.4, 13), point(7.5, 6)});
    model.turned(point(7.5, 0), upward, {{0, 0.2}, {2, 0.7}, {6, 0.7}, {8.5, 0}});
  }
}

}  // namespace

void add_dome(SceneryModel& model) {
  const Vec3 origin_m = Vec3::Zero();
  model.in(dark_hull).turned(origin_m, upward, {{-2, 12.6}, {1, 11}});
  model.in(lit_windows).turned(origin_m, upward, {{1, 11}, {3.6, 11}}, true);
  model.in(white_hull).turned(origin_m, upward, {{3.6, 11.6}, {4.3, 11.4}, {4.7, 10}});
  model.in({Skin::glazing, Vec3f::Ones(), 5.5, 0.6F, 0.55F})
      .turned(origin_m, upward, meridian(model, 4.2, {9, 10.3}, 0, 72));
  model.in(white_hull).turned(origin_m, upward, {{12.6, 3.5}, {13.6, 2.6}, {14, 0.2}, {19, 0.08}});
  add_signal_light(model, red_light, {0, 0, 19}, 0.35);
  add_vessel(model, {13, 0, 1.6}, 3, 2.1, orange_hull);
}

void add_habitat(SceneryModel& model) {
  for (const double y_m : {-11.0, 0.0, 11.0}) {
    const Vec3 origin_m(y_m == 0 ? -2 : 0, y_m, y_m == 0 ? 8.5 : 4.2);
    model.in(white_hull).turned(origin_m, upward, meridian(model, 0, {1.8, 5}, -75, 0));
    model.turned(origin_m, upward, meridian(model, 2.2, {2.2, 5}, 0, 90));
    model.in(lit_windows).turned(origin_m, upward, {{0, 5}, {2.2, 5}}, true);
    model.in(orange_hull).strut({origin_m.x(), y_m, -1}, origin_m, 1.1);
    add_legs(model, origin_m - upward, 3, 3.6, 5.6, 0.22);
  }
  model.in(white_hull).strut({-1, -11, 1.3}, {-1, 11, 1.3}, 1.25);
}

void add_tank_farm(SceneryModel& model) {
  for (const double y_m : {-5.5, 5.5}) {
    const Vec3 centre_m(0, y_m, 6.5);
    const Vec2 radii_m(4.6, 4.6);
    model.in(white_hull).turned(centre_m, upward, meridian(model, 0, radii_m, -72, -12));
    model.turned(centre_m, upward, meridian(model, 0, radii_m, 12, 90));
    model.in(orange_hull).turned(centre_m, upward, meridian(model, 0, radii_m, -12, 12));
    add_legs(model, centre_m, 5, 4.5, 4.9, 0.22);
  }
  add_vessel(model, {5, 14, 1.6}, 4.5, 2, yellow_hull);
  model.in(dark_hull).strut({0, -5.5, 11.3}, {0, 5.5, 11.3}, 0.25);
  model.strut({0, 5.5, 2}, {2, 14, 2}, 0.3);
  add_signal_light(model, white_light, {0, 0, 11.9}, 0.35);
}

void add_control_tower(SceneryModel& model) {
  const Vec3 origin_m = Vec3::Zero();
  model.in(white_hull)
      .turned(origin_m, upward,
              {{-3, 9}, {3, 4.6}, {12, 2.4}, {26, 1.5}, {35, 2}, {39, 5}, {40.5, 9}});
  model.turned(origin_m, upward, {{43.3, 10.4}, {45, 6}, {46.2, 1.5}});
  model.in(lit_windows).turned(origin_m, upward, {{40.5, 9}, {43.3, 10}}, true);
  model.in(orange_hull).turned(origin_m, upward, {{46, 1.6}, {50, 0.5}, {62, 0.12}});
  model.turned(origin_m, upward, {{18, 1.8}, {19, 4.2}, {20, 1.8}});
  add_signal_light(model, red_light, {0, 0, 62}, 0.6);
}

void add_radio_mast(SceneryModel& model) {
  constexpr double section_m = 6;
  for (int section = 0; section < 5; ++section) {
    const double low_m = section * section_m;
    model.in(section % 2 == 0 ? orange_hull : white_hull)
        .turned(Vec3::Zero(), upward,
                {{low_m, 0.6 - 0.09 * section}, {low_m + section_m, 0.51 - 0.09 * section}});
  }
  add_legs(model, {0, 0, 11}, 3, 0, 4, 0.2);
  model.in(white_hull).turned({0, 0, 21}, upward, {{-0.7, 0.2}, {0, 2.2}, {0.5, 0.2}});
  model.strut({0, -2.2, 26}, {0, 2.2, 26}, 0.14);
  add_signal_light(model, red_light, {0, 0, 30.3}, 0.45);
}

void add_dish(SceneryModel& model) {
  const Vec3 hub_m(0, 0, 9);
  const Vec3 aim = Vec3(1, 0, 0.9).normalized();
  model.in(orange_hull).turned(Vec3::Zero(), upward, {{-1.5, 3.2}, {3, 1.5}, {9, 0.9}});
  model.in(white_hull).turned(hub_m, aim, {{-0.6, 0}, {0.3, 3.5}, {2.4, 7}});
  model.turned(hub_m, aim, {{2.4, 7}, {0.8, 3.8}, {0.3, 0}});
  model.in(dark_hull);
  for (int stay = 0; stay < 3; ++stay) {
    const Vec3 rim_m = rotation_3d(2 * pi * stay / 3, aim) * Vec3(0, 6.5, 0);
    model.strut(hub_m + 2.2 * aim + rim_m, hub_m + 7 * aim, 0.13);
  }
  add_signal_light(model, red_light, hub_m + 7 * aim, 0.45);
}

void add_landing_pad(SceneryModel& model) {
  constexpr double deck_m = 3;
  constexpr double radius_m = 15;
  model.in(dark_hull).turned(Vec3::Zero(), upward, {{-2, 11}, {deck_m - 1, 13}});
  model.in({Skin::chequers, {1, 0.8F, 0.2F}, 3})
      .turned(Vec3::Zero(), upward, {{deck_m - 1, radius_m}, {deck_m, radius_m}}, true);
  model.in({Skin::hull, {0.55F, 0.55F, 0.56F}, 8})
      .turned(Vec3::Zero(), upward, {{deck_m, radius_m}, {deck_m + 0.01, 0}});
  model.in({Skin::pad}).panel({-10, -10, deck_m + 0.3}, {20, 0, 0}, {0, 20, 0});
  for (int light = 0; light < 8; ++light) {
    add_signal_light(model, white_light,
                     at_height(radius_m * heading_vector(pi * light / 4), deck_m + 0.4), 0.4);
  }
  add_ship(model, deck_m);
}

void add_solar_array(SceneryModel& model) {
  for (const double y_m : {-13.0, -4.0, 5.0}) {
    const Vec3 low_m(1.5, y_m, 1.2);
    const Vec3 wide_m(0, 8, 0);
    const Vec3 high_m(-3, 0, 3.6);
    model.in({Skin::solar_cells, Vec3f::Ones(), 4, 0.7F})
        .face({low_m, low_m + wide_m, low_m + wide_m + high_m, low_m + high_m});
    model.in(dark_hull).face({low_m + wide_m, low_m, low_m + high_m, low_m + wide_m + high_m});
    model.strut({-0.3, y_m + 4, -1}, {-0.3, y_m + 4, 3}, 0.25);
  }
}

void add_beacon(SceneryModel& model) {
  model.in(white_hull).turned(Vec3::Zero(), upward, {{-0.5, 0.3}, {2.6, 0.09}});
  add_signal_light(model, {Skin::lamp, {1, 0.55F, 0.15F}, 1, 0, 3}, {0, 0, 2.8}, 0.24);
}

}  // namespace berm
