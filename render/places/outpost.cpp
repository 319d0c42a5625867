#include <array>

#include "render/core/colour.h"
#include "render/places/base_buildings.h"
#include "render/places/layouts.h"
#include "render/places/rock_forms.h"
#include "render/soil/soil_material.h"
#include "sim/core/units.h"

namespace berm {
namespace {

struct Plot {
  void (*add)(SceneryModel&);
  double bearing_deg;
  double outside_m;       ///< Beyond a machine's reach.
  double turned_deg = 0;  ///< From facing the site.
  double scale = 1;
};

// Those ahead of a machine at heading 0 are low or slender, and leave its planets in view.
constexpr std::array<Plot, 19> base_plots{{{add_dome, 34, 52, 40},
                                           {add_dome, 24, 95, -60, 0.7},
                                           {add_habitat, -27, 55, 15},
                                           {add_control_tower, 27, 190},
                                           {add_landing_pad, -15, 175},
                                           {add_tank_farm, 9, 135, 20},
                                           {add_radio_mast, -38, 75},
                                           {add_dish, 52, 45, 50},
                                           {add_solar_array, 70, 22, 25},
                                           {add_habitat, 88, 40, -10},
                                           {add_dome, 118, 70, 70, 1.4},
                                           {add_radio_mast, 142, 40},
                                           {add_tank_farm, 172, 30, -20},
                                           {add_control_tower, -160, 240, 0, 1.2},
                                           {add_landing_pad, -128, 90},
                                           {add_dome, -96, 36, -35},
                                           {add_solar_array, -76, 26, -20},
                                           {add_tank_farm, -58, 40, 35},
                                           {add_dish, -172, 70, -60}}};

bool is_built_on(const SceneryModel& model, const Vec2& at_m, double clear_m) {
  return std::ranges::any_of(base_plots, [&](const Plot& plot) {
    return (model.beyond(plot.bearing_deg, clear_m + plot.outside_m) - at_m).norm() <
           19 * plot.scale;
  });
}

void add_boulders(SceneryModel& model, double clear_m, const Vec3f& colour) {
  Draws draws(1);
  model.in({Skin::rock, colour, 9});
  for (int group = 0; group < by_quality(model.quality(), 16, 30, 40); ++group) {
    const double outside_m = 6 + 130 * square(draws.between(0, 1));
    const Vec2 at_m = model.beyond(137.5 * group + 4, clear_m + outside_m);
    if (is_built_on(model, at_m, clear_m)) continue;
    for (const double size : {1.0, 0.55, 0.3}) {
      const double radius_m = size * (1.1 + outside_m / 45) * draws.between(0.7, 1.3);
      const Vec2 aside_m = (1 - size) * Vec2{draws.within(5), draws.within(5)};
      add_outcrop(model.at(at_m + aside_m, draws.within(180)), draws, radius_m);
    }
  }
}

void add_tall_rocks(SceneryModel& model, double clear_m) {
  Draws draws(2);
  model.in({Skin::rock, {0.66F, 0.52F, 0.46F}, 34});
  // A bearing, a distance and a height.
  for (const Vec3& group :
       {Vec3(44, 210, 52), Vec3(-25, 520, 90), Vec3(-52, 240, 60), Vec3(0, 520, 50),
        Vec3(78, 170, 40), Vec3(103, 260, 62), Vec3(156, 140, 42), Vec3(-145, 190, 50),
        Vec3(-108, 220, 58), Vec3(-70, 130, 30)}) {
    const Vec2 at_m = model.beyond(group.x(), clear_m + group.y());
    for (const double size : {1.0, 0.62, 0.38}) {
      const Vec2 aside_m =
          (1 - size) * group.z() * heading_vector(radians(group.x() + (size < 0.5 ? -80 : 110)));
      add_hoodoo(model.at(at_m + aside_m, draws.between(60, 130)), draws, size * group.z());
    }
  }
  for (const double bearing_deg : {-36, 63, -178}) {
    add_arch(model.at(model.beyond(bearing_deg, clear_m + 420), bearing_deg + 15), draws, 135);
  }
}

void add_alien_plants(SceneryModel& model, double clear_m) {
  Draws draws(3);
  const auto grow = [&](Plant plant, const Vec2& near_m, double spread_m, double height_m) {
    const Vec2 at_m = near_m + Vec2{draws.within(spread_m), draws.within(spread_m)};
    const Vec3f tint = blend({1, 1, 1}, {0.7F, 0.9F, 1.1F}, draws.between(0, 1));
    const double size_m = height_m * draws.between(0.6, 1.2);
    const double keep_off_m = plant == Plant::parasol ? clear_m + size_m / 2 : size_m / 2 + 1;
    if (model.outside_m(at_m) > keep_off_m && !is_built_on(model, at_m, clear_m)) {
      model.plant(plant, at_m, size_m, tint);
    }
  };
  for (int grove = 0; grove < 34; ++grove) {
    const double outside_m = 7 + 220 * std::pow(draws.between(0, 1), 2.5);
    const double bearing_deg = std::remainder(137.5 * grove - 20, 360);
    const Vec2 at_m = model.beyond(bearing_deg, outside_m);
    const bool hides_planets = std::abs(bearing_deg) < 32 && outside_m < 110;
    for (int tree = 0; tree < 1 + grove % 3 && !hides_planets; ++tree) {
      grow(Plant::parasol, at_m, 10, 12 + outside_m / 25);
    }
    if (outside_m > 90) continue;
    for (int plant = 0; plant < 2; ++plant) grow(Plant::lantern_stalks, at_m, 7, 4.5);
    for (int plant = 0; plant < 4; ++plant) grow(Plant::fronds, at_m, 8, 2.6);
  }
}

void add_buildings(SceneryModel& model, double clear_m) {
  for (const Plot& plot : base_plots) {
    plot.add(model.at(model.beyond(plot.bearing_deg, clear_m + plot.outside_m),
                      plot.bearing_deg + 180 + plot.turned_deg, plot.scale));
  }
  for (int bearing_deg = 8; bearing_deg < 360; bearing_deg += 24) {
    add_beacon(model.at(model.beyond(bearing_deg, clear_m + 1)));
  }
}

}  // namespace

void add_base(SceneryModel& model, double clear_m) {
  add_buildings(model, clear_m);
  add_boulders(model, clear_m, top_soil(model.site()).look.colour);
}

void add_outpost(SceneryModel& model, double clear_m) {
  add_buildings(model, clear_m);
  add_boulders(model, clear_m, {0.56F, 0.47F, 0.44F});
  add_tall_rocks(model, clear_m);
  add_alien_plants(model, clear_m);
}

}  // namespace berm
