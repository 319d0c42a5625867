#pragma once

#include "app/desktop/controls/seat.h"
#include "app/desktop/runs/moment.h"
#include "app/desktop/screens/overlay.h"
#include "render/cameras/camera.h"

// What is shown of an exercise while it runs.

namespace berm {

inline constexpr double coaching_width = 340;
inline constexpr double score_width = 288;
inline constexpr double score_height = 92;

/// The step in hand; null if there is none, or the exercise has no aids.
const CoachingStep* step_in_hand(const Moment& moment);

/// A target in the air, on a line down to its ring on the ground; or an arrow to one that is out of
/// view.
void draw_target(Overlay& overlay, const Camera& camera, const Moment& moment);

/// The step with its buttons; with no aids, or after the last step, the goal.
void draw_coaching(Overlay& overlay, const Vec2& corner, const Moment& moment, const Seat& seat);

/// The time left, and unless it is hidden the score against the pass mark.
void draw_score(Overlay& overlay, const Vec2& corner, const Moment& moment, bool hidden);

/// Those since a step, down from a corner, the latest first and so many at most. The latest may
/// have its advice.
void draw_deductions(Overlay& overlay, Vec2 corner, const Moment& moment, Step since, int most,
                     bool with_advice);

}  // namespace berm
