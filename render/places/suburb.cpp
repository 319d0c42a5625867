#include "render/places/dwellings.h"
#include "render/places/field_plan.h"
#include "render/places/layouts.h"
#include "render/places/trees.h"
#include "sim/core/units.h"
#include "sim/frame/street.h"

namespace berm {
namespace {

constexpr double frontage_m = 18;

/// A clipped hedge along x, which has grown out a little.
void add_garden_hedge(SceneryModel& model, Draws draws, double from_m, double to_m, double y_m) {
  const double height_m = draws.between(0.8, 1.4);
  model.in({Skin::leaves, leaf_tint(draws).cwiseSqrt(), 2.2});
  const int pieces = by_quality(model.quality(), 2, 6, 9);
  std::vector<Ring> rings;
  for (int piece = -1; piece <= pieces + 1; ++piece) {
    const bool is_end = piece < 0 || piece > pieces;
    const double x_m =
        std::lerp(from_m, to_m, std::clamp(piece, 0, pieces) / static_cast<double>(pieces)) +
        (is_end ? 0.15 * (piece < 0 ? -1 : 1) : 0);
    Ring& ring = rings.emplace_back();
    for (const Vec2& at :
         Outline{{0.36, -0.3}, {0.42, 0.8}, {0.24, 1}, {-0.24, 1}, {-0.42, 0.8}, {-0.36, -0.3}}) {
      const Vec2 rough_m =
          is_end ? Vec2(0.01 * at.x(), 0.6 * at.y() * height_m)
                 : Vec2{at.x() + draws.within(0.05), at.y() * height_m + draws.within(0.06)};
      ring.emplace_back(x_m, y_m + rough_m.x(), rough_m.y());
    }
  }
  model.skin(rings);
}

/// A pair of houses behind their front gardens. `way` is from the street toward them.
void add_plot(SceneryModel& model, Draws draws, const Vec2& gate_m, const Vec2& way,
              double garden_m) {
  const Vec2 along(way.y(), -way.x());
  const auto point = [&](double aside_m, double in_m) -> Vec2 {
    return gate_m + aside_m * along + in_m * way;
  };
  const double front_m = garden_m + draws.between(0, 1.2);
  const bool is_near = model.outside_m(gate_m) < by_quality(model.quality(), 12, 60, 100);
  model.at(point(0, front_m), degrees(bearing_rad(along)));
  add_dwellings(model, draws.branch(), is_near);
  model.on_slope()
      .in({Skin::boards, {0.5F, 0.38F, 0.26F}, 2.2})
      .panel({dwellings_width_m / 2, 3, -0.3}, {frontage_m - dwellings_width_m, 0, 0}, {0, 0, 2.1});
  for (const double side : {-1, 1}) {
    const double path_m = side * front_door_m;
    model
        .in({Skin::roof_tiles, draws.one_of<Vec3f>({{0.72F, 0.7F, 0.66F}, {0.62F, 0.53F, 0.47F}}),
             3})
        .face({{path_m - 0.6, -front_m, 0.03},
               {path_m + 0.6, -front_m, 0.03},
               {path_m + 0.6, 0, 0.03},
               {path_m - 0.6, 0, 0.03}});
  }
  const double hedge_m = 0.7 - front_m;
  if (draws.chance(0.85))
    add_garden_hedge(model, draws.branch(), 0.9 - front_door_m, front_door_m - 0.9, hedge_m);
  if (draws.chance(0.6)) {
    add_garden_hedge(model, draws.branch(), front_door_m + 0.9, frontage_m - front_door_m - 0.9,
                     hedge_m);
  }
  for (const double aside_m : {-8.0, -3.0, 0.5, 7.5}) {
    const Vec2 at_m = point(aside_m, draws.between(2.2, front_m - 2));
    const Vec3f tint = draws.chance(0.2) ? Vec3f(1.7F, 0.6F, 1.1F) : leaf_tint(draws);
    if (draws.chance(0.7)) model.plant(Plant::bush, at_m, draws.between(1, 2.1), tint);
  }
  if (draws.chance(0.55)) add_tree(model, draws, point(frontage_m / 2, front_m - 2), 9);
  add_tree(model, draws, point(frontage_m / 2 - 2, front_m + 17), 15);
  if (model.quality() != Quality::low) add_tree(model, draws, point(0, front_m + 26), 17);
}

/// Those on the site are props. These are their like, with fewer faces.
void add_far_lamp(SceneryModel& model, const Prop& lamp) {
  model.at(lamp.path_m.front(), lamp.heading_deg).in({Skin::stucco, lamp.colour});
  const Vec3 bend_m(0, 0, lantern_m.z() - 0.2);
  model.strut({0, 0, -0.5}, bend_m, 0.07);
  model.strut(bend_m, lantern_m, 0.05);
  model.in({Skin::lamp, {1, 0.95F, 0.85F}, 1, 0, 3})
      .turned(lantern_m, Vec3::UnitX(), {{-0.35, 0}, {0, 0.16}, {0.4, 0}});
}

}  // namespace

void add_suburb(SceneryModel& model, double clear_m) {
  const Street street(model.site().grid);
  const double half_m = street.half_width_m();
  const double site_end_m = model.site().grid.size_m().x() / 2;
  const double end_m = site_end_m + FieldPlan::street_runs_on_m;
  const double garden_m = clear_m + 1.2;
  const int plots = static_cast<int>((end_m - half_m) / frontage_m - 0.5);
  std::uint64_t seed = 0;
  for (const double side : {1, -1}) {
    for (int plot = -plots; plot <= plots; ++plot) {
      add_plot(model, Draws(++seed), {frontage_m * plot, side * half_m}, {0, side}, garden_m);
    }
    for (int plot = -2; plot <= 2; ++plot) {
      add_plot(model, Draws(++seed), {side * (end_m + half_m), frontage_m * plot + 3}, {side, 0},
               6);
    }
  }
  const int lamps = static_cast<int>(end_m / Street::lamp_spacing_m) + 1;
  for (int number = -lamps; number <= lamps; ++number) {
    const Prop lamp = street.lamp(number);
    const double out_m = std::abs(lamp.path_m.front().x());
    if (out_m > site_end_m && out_m < end_m - half_m) add_far_lamp(model, lamp);
  }
  add_countryside(model, clear_m);
}

}  // namespace berm
