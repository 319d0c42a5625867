#include "sim/frame/looks/person.h"

#include "sim/core/units.h"

namespace berm {
namespace {

const Paint skin{{0.72F, 0.52F, 0.4F}, 0.25F, 0, 0};
const Paint vest{{0.82F, 0.93F, 0.12F}, 0.1F, 0, 0.08F, 0.08F};
const Paint glove{{0.8F, 0.68F, 0.45F}, 0.15F, 0, 0.15F};
const Paint overalls{{0.16F, 0.22F, 0.34F}, 0.05F, 0, 0.2F};

/// The joints of one side, as if it were the left, from between the eyes.
struct Posture {
  Vec3 hip_m;
  Vec3 knee_m;
  Vec3 ankle_m;
  Vec3 elbow_m;
  Vec3 hand_m;
};

void add_limb(Model& model, const Vec3& from_m, const Vec3& to_m, double upper_m, double lower_m) {
  const double length_m = (to_m - from_m).norm();
  model.lathe(from_m, to_m - from_m,
              {{-0.7 * upper_m, 0.5 * upper_m},
               {0, upper_m},
               {length_m, lower_m},
               {length_m + 0.7 * lower_m, 0.5 * lower_m}});
}

void add_trunk(Model& model) {
  model.in(skin).ball({-0.07, 0, -0.01}, {0.095, 0.078, 0.115});
  model.rod({-0.09, 0, -0.2}, {-0.08, 0, -0.08}, 0.048);
  model.in(paints::white)
      .lathe({-0.07, 0, 0.03}, Vec3::UnitZ(),
             {{0, 0.125}, {0.015, 0.108}, {0.07, 0.095}, {0.11, 0.06}, {0.125, 0.02}});
  model.ball({0.02, 0, 0.035}, {0.075, 0.08, 0.01});

  constexpr double chest_depth = 0.66;
  model.placed(Eigen::Translation3d(-0.09, 0, 0) * Eigen::Scaling(chest_depth, 1.0, 1.0), [&] {
    model.in(vest).lathe(Vec3::Zero(), -Vec3::UnitZ(),
                         {{0.16, 0.07}, {0.21, 0.185}, {0.34, 0.2}, {0.55, 0.175}, {0.7, 0.185}});
    for (const double below_m : {0.42, 0.56}) {
      model.in(paints::white)
          .rod({0, 0, -below_m}, {0, 0, -below_m - 0.045}, 0.2 - 0.1 * (below_m - 0.4));
    }
    model.in(overalls).lathe(Vec3::Zero(), -Vec3::UnitZ(),
                             {{0.69, 0.175}, {0.78, 0.18}, {0.85, 0.12}});
  });
}

void add_leg(Model& model, const Posture& posture) {
  add_limb(model.in(overalls), posture.hip_m, posture.knee_m, 0.09, 0.065);
  add_limb(model, posture.knee_m, posture.ankle_m, 0.065, 0.052);
  model.in(paints::timber)
      .box(posture.ankle_m + Vec3(-0.08, -0.052, -0.1), posture.ankle_m + Vec3(0.19, 0.052, -0.01),
           0.025);
}

void add_side(Model& model, const Posture& posture) {
  add_leg(model, posture);
  add_limb(model.in(overalls), {-0.09, 0.2, -0.25}, posture.elbow_m, 0.056, 0.046);
  add_limb(model, posture.elbow_m, posture.elbow_m + 0.8 * (posture.hand_m - posture.elbow_m),
           0.046, 0.036);
  model.in(skin).ball(posture.hand_m, {0.045, 0.032, 0.05});
}

void add_person(Model& model, const Posture& left, const Posture& right) {
  add_trunk(model);
  add_side(model, left);
  model.placed(Eigen::Affine3d(Eigen::Scaling(1.0, -1.0, 1.0)), [&] { add_side(model, right); });
}

constexpr double eye_z_m = 1.66;

/// With the foot so far ahead of the hip and off the ground, and the arm swung the other way.
Posture upright(double ahead_m, double lift_m) {
  return {{-0.09, 0.09, -0.78},
          {-0.06 + 0.55 * ahead_m + lift_m, 0.11, -1.17 + lift_m / 2},
          {-0.1 + ahead_m, 0.13, 0.1 - eye_z_m + lift_m},
          {-0.12 - 0.3 * ahead_m, 0.26, -0.54},
          {-0.02 - 0.7 * ahead_m, 0.26, -0.83}};
}

Posture seated() {
  return {{-0.05, 0.09, -0.7},
          {0.38, 0.14, -0.69},
          {0.52, 0.16, -1.12},
          seated_elbow_m,
          {0.45, 0.33, -0.5}};
}

void add_on_foot(Model& model, const Posture& left, const Posture& right) {
  model.placed(moved({0.08, 0, eye_z_m}), [&] { add_person(model, left, right); });
}

}  // namespace

void add_standing_person(Model& model) { add_on_foot(model, upright(0, 0), upright(0, 0)); }

void add_walking_person(Model& model, double walked_m) {
  constexpr double stride_m = 1.4;
  constexpr double lift_m = 0.09;
  const auto side = [](double turn_rad) {
    return upright(stride_m / 5 * portable::sin(turn_rad),
                   lift_m * std::max(portable::cos(turn_rad), 0.0));
  };
  const double turn_rad = 2 * pi * walked_m / stride_m;
  add_on_foot(model, side(turn_rad), side(turn_rad + pi));
}

void add_seated_person(Model& model) { add_person(model, seated(), seated()); }

void add_seated_legs(Model& model) {
  model.mirrored([&] { add_leg(model, seated()); });
}

void add_forearm(Model& model) {
  add_limb(model.in(overalls), {0.36, 0, 0}, {0.11, 0, 0}, 0.048, 0.037);
  add_limb(model.in(glove), {0.1, 0, 0}, {0.03, 0, 0}, 0.028, 0.033);
  constexpr int fingers = 4;
  for (int finger = 0; finger < fingers; ++finger) {
    model.ball({-0.002, 0, 0.03 - 0.02 * finger}, {0.041, 0.037, 0.014});
  }
}

}  // namespace berm
