#include "app/desktop/controls/head.h"

#include <algorithm>

namespace berm {

Vec2 look_of(const Inputs& inputs) {
  return {inputs[Input::look_right] - inputs[Input::look_left],
          inputs[Input::look_up] - inputs[Input::look_down]};
}

void Head::follow(const Inputs& inputs, double elapsed_s) {
  constexpr double over_shoulder_deg = 140;
  constexpr double turn_deg_s = 200;
  constexpr double shares_per_s = 2;
  const auto move = [&](double& now, double wanted, double per_s) {
    now = std::clamp(wanted, now - per_s * elapsed_s, now + per_s * elapsed_s);
  };
  const Vec2 look = look_of(inputs);
  move(left_deg, -over_shoulder_deg * look.x(), turn_deg_s);
  move(up, look.y(), shares_per_s);
  move(lean.x(), inputs[Input::lean_forward] - inputs[Input::lean_back], shares_per_s);
  move(lean.y(), inputs[Input::lean_left] - inputs[Input::lean_right], shares_per_s);
}

}  // namespace berm
