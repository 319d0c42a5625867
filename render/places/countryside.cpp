#include "render/core/colour.h"
#include "render/places/dwellings.h"
#include "render/places/field_plan.h"
#include "render/places/layouts.h"
#include "render/places/trees.h"
#include "sim/frame/props.h"

namespace berm {
namespace {

/// The nearer it is, the more of it is single bushes.
void add_field_boundary(SceneryModel& model, Draws draws, const Vec2& from_m, const Vec2& to_m) {
  const double distance_m = model.outside_m((from_m + to_m) / 2);
  const bool is_near = distance_m < 40;
  const std::array path_m{from_m, to_m};
  const double height_m = draws.between(2.6, 3.6);
  const double wooded = draws.between(0.25, 0.95);
  for (const Stretch& stretch : stretches_of(path_m, is_near ? 12 : 30 + distance_m / 20)) {
    const Vec2& middle_m = stretch.middle_m;
    const Vec2& run_m = stretch.run_m;
    model.hedgerow(middle_m - run_m / 2, middle_m + run_m / 2, height_m);
    const auto somewhere = [&]() -> Vec2 {
      const double along = draws.within(0.5);
      return middle_m + along * run_m + draws.within(1.5) * run_m.unitOrthogonal();
    };
    for (int tree = 0; tree < (is_near ? 1 : 2); ++tree) {
      if (draws.chance(is_near ? 0.45 : wooded)) add_tree(model, draws, somewhere(), 15);
    }
    for (int bush = 0; is_near && bush < 3; ++bush) {
      const Vec2 at_m = somewhere();
      model.plant(Plant::bush, at_m, draws.between(2.2, 4.6), leaf_tint(draws));
    }
  }
}

void add_wood(SceneryModel& model, Draws draws, const std::array<Vec2, 4>& corners_m) {
  for (int tree = 0; tree < by_quality(model.quality(), 22, 40, 60); ++tree) {
    const double east = draws.between(0, 1);
    const Vec2 south_m = corners_m[0] + east * (corners_m[1] - corners_m[0]);
    const Vec2 north_m = corners_m[3] + east * (corners_m[2] - corners_m[3]);
    add_tree(model, draws, south_m + draws.between(0, 1) * (north_m - south_m), 24);
  }
}

void add_farm(SceneryModel& model, double bearing_deg, double outside_m) {
  add_dwellings(model.at(model.beyond(bearing_deg, outside_m), bearing_deg - 70),
                Draws(std::llround(outside_m)), false);
  add_barn(model.at(model.beyond(bearing_deg - 2400 / (outside_m + 60), outside_m + 12),
                    bearing_deg - 110));
}

/// Where the mower does not reach.
void add_rough_grass(SceneryModel& model) {
  Draws draws(7);
  for (int tuft = 0; tuft < by_quality(model.quality(), 120, 420, 900); ++tuft) {
    const double bearing_deg = 23.0 * (tuft % 61) + draws.within(2.5);
    const Vec2 at_m = model.beyond(bearing_deg, 2 + (tuft % 61) / 3.0 + draws.within(1.5));
    model.plant(Plant::long_grass, at_m, draws.between(0.5, 1.1));
  }
}

}  // namespace

void add_countryside(SceneryModel& model, double clear_m) {
  const FieldPlan plan(model.site());
  const bool is_street = model.site().scenery == Scenery::street;
  // Beyond these, hedges are only lines on the ground. Houses hide most of them from a street.
  const int hedged =
      is_street ? by_quality(model.quality(), 0, 2, 4) : by_quality(model.quality(), 3, 5, 8);
  for (int y = -hedged; y <= hedged + 1; ++y) {
    for (int x = -hedged; x <= hedged + 1; ++x) {
      const std::array<Vec2, 4> corners_m = plan.corners_m({x, y});
      const std::uint64_t seed = random_bits(x, y);
      if (x <= hedged) add_field_boundary(model, Draws(seed), corners_m[0], corners_m[1]);
      if (y <= hedged) add_field_boundary(model, Draws(seed + 1), corners_m[0], corners_m[3]);
      if (FieldPlan::crop({x, y}) == FieldPlan::Crop::wood) add_wood(model, Draws(seed), corners_m);
    }
  }
  if (is_street) return;
  add_farm(model, 27, clear_m + 95);
  add_farm(model, -115, clear_m + 130);
  add_rough_grass(model);
}

}  // namespace berm
