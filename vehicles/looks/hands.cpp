#include "vehicles/looks/hands.h"

#include "sim/core/units.h"

namespace berm {
namespace {

const Paint hide{{0.66F, 0.53F, 0.36F}, 0.25F, 0, 0.09F};
const Paint knit{{0.24F, 0.25F, 0.27F}, 0.05F, 0, 0.09F};
const Paint jacket{{0.15F, 0.2F, 0.3F}, 0.1F, 0, 0.09F};

void add_digit(Model& model, const std::vector<Vec3>& joints_m, double radius_m) {
  model.tube(joints_m, radius_m, model.detailed() ? radius_m : 0);
  if (!model.detailed()) return;
  model.ball(joints_m.front(), Vec3::Constant(1.2 * radius_m));
  model.ball(joints_m.back(), Vec3::Constant(radius_m));
}

}  // namespace

void add_gripping_hand(Model& model, double grip_radius_m) {
  model.in(hide);
  // From the little finger up. The longer ones reach farther round.
  double z_m = 0.018;
  for (const auto& [radius_m, tip_deg] :
       {std::pair{0.0088, -55.0}, {0.0098, -85.0}, {0.0104, -100.0}, {0.0102, -80.0}}) {
    const auto joint = [&, out_m = grip_radius_m + radius_m](double proud_m, double turn_deg) {
      return at_height((out_m + proud_m) * heading_vector(radians(turn_deg)), z_m);
    };
    add_digit(model,
              {joint(0.007, 82), joint(0.009, 12), joint(0.005, 0.55 * tip_deg), joint(0, tip_deg)},
              radius_m);
    z_m += 1.95 * radius_m;
  }
  add_digit(model, {{-0.052, 0.004, 0.066}, {-0.034, -0.02, 0.088}, {-0.008, -0.03, 0.1}}, 0.0118);

  // The back of the hand, from the wrist to the knuckles.
  const auto section = [&](const Vec3& middle_m, double thick_m, double tall_m) {
    Ring ring;
    const int sides = model.sides(0.03);
    for (int side = 0; side < sides; ++side) {
      const Vec2 round = heading_vector(2 * pi * side / sides);
      ring.emplace_back(middle_m + Vec3(0, thick_m * round.x(), tall_m * round.y()));
    }
    return ring;
  };
  const double knuckle_y_m = grip_radius_m + 0.016;
  model.loft({section(gripping_wrist_m, 0.022, 0.028),
              section({-0.058, 0.024, 0.047}, 0.027, 0.038),
              section({-0.028, knuckle_y_m - 0.005, 0.048}, 0.021, 0.043),
              section({0.002, knuckle_y_m, 0.046}, 0.013, 0.04)});
  model.in(knit).ball(gripping_wrist_m, {0.022, 0.027, 0.031});
}

void add_sleeve(Model& model) {
  const auto turn = [&](const Paint& paint, const Outline& outline) {
    model.in(paint).lathe(Vec3::Zero(), Vec3::UnitX(), outline);
  };
  turn(knit, {{0, 0.027}, {0.04, 0.029}});
  if (!model.detailed()) return turn(jacket, {{0.03, 0.036}, {0.26, 0.05}, {0.33, 0.03}});
  // A cuff, and folds behind it.
  turn(jacket, {{0.028, 0.031},
                {0.031, 0.035},
                {0.06, 0.035},
                {0.066, 0.033},
                {0.08, 0.042},
                {0.1, 0.04},
                {0.12, 0.046},
                {0.2, 0.048},
                {0.225, 0.046},
                {0.25, 0.052},
                {0.3, 0.048},
                {0.33, 0.025}});
  turn({{0.6F, 0.61F, 0.6F}, 0.4F, 0, 0}, {{0.135, 0.049}, {0.16, 0.0495}});
}

}  // namespace berm
