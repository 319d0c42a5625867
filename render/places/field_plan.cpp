#include "render/places/field_plan.h"

#include "render/core/noise.h"
#include "render/places/draws.h"
#include "sim/core/smooth_step.h"

namespace berm {
namespace {

constexpr double field_side_m = 135;

}  // namespace

FieldPlan::FieldPlan(const Site& site)
    : home_m_(site.grid.size_m() / 2 +
              (site.scenery == Scenery::street ? Vec2(street_runs_on_m + 60, 70) : Vec2(30, 24))) {}

Vec2 FieldPlan::size_m() const { return 2 * (home_m_.array() + extent * field_side_m); }

Vec2 FieldPlan::corner_m(Cell field) const {
  const Eigen::Array2d from_home(field.x - 0.5, field.y - 0.5);
  const Eigen::Array2d out = from_home.abs() - 0.5;
  const Vec2 square_m = from_home.sign() * (home_m_.array() + field_side_m * out);
  // Boundaries wander, except round the site and where the plan repeats.
  const double free =
      smooth_step(0, 1.5, out.maxCoeff()) * smooth_step(extent, extent - 2, out.maxCoeff());
  Draws draws(random_bits(field.x, field.y));
  const Vec2 drift(smooth_noise(square_m / 700, 5), smooth_noise(square_m / 700, 6));
  return square_m + free * (55 * drift + Vec2{draws.within(32), draws.within(32)});
}

std::array<Vec2, 4> FieldPlan::corners_m(Cell field) const {
  return {corner_m(field), corner_m(field + Cell{1, 0}), corner_m(field + Cell{1, 1}),
          corner_m(field + Cell{0, 1})};
}

FieldPlan::Crop FieldPlan::crop(Cell field) {
  using enum Crop;
  if (field == Cell{0, 0}) return pasture;
  const Crop drawn = Draws(random_bits(field.y, field.x + 100))
                         .one_of({pasture, pasture, pasture, silage, silage, wheat, wheat, stubble,
                                  stubble, ploughed, rape, wood});
  return drawn >= ploughed && std::max(std::abs(field.x), std::abs(field.y)) < 2 ? silage : drawn;
}

}  // namespace berm
