#pragma once

#include "app/desktop/controls/inputs.h"

namespace berm {

/// How the operator has turned and leant from the working posture.
struct Head {
  double left_deg = 0;
  double up = 0;             ///< Share of the way to looking fully up, or if negative down.
  Vec2 lean = Vec2::Zero();  ///< Shares of the way forward and to the left.

  /// Moves at the speed of a neck to where the inputs hold it, and back when they are let go.
  void follow(const Inputs& inputs, double elapsed_s);
};

/// Of the look inputs: x right, y up.
Vec2 look_of(const Inputs& inputs);

}  // namespace berm
