#pragma once

#include "app/desktop/desk/desk.h"
#include "app/desktop/screens/overlay.h"

namespace berm {

/// The bar under a run that is watched, and the keys that go with it.
class Timeline {
 public:
  static constexpr double height = 68;

  explicit Timeline(Player& player) : player_(player) {}

  /// `at` is where the pointer is. Returns whether the gesture was the timeline's.
  bool handle(const Gesture& gesture, const Vec2& at, const Moment& moment);
  void draw(Overlay& overlay, const Moment& moment);

 private:
  bool press_key(const Gesture& gesture, const Moment& moment);
  [[nodiscard]] double x_of(Step step, const Moment& moment) const;
  void draw_events(Overlay& overlay, const Moment& moment) const;

  Player& player_;
  Rect panel_;
  Rect track_;
  Vec2 pointer_ = Vec2::Zero();
  bool scrubbing_ = false;
};

/// The script's present caption, if any, at the top of some room. Returns the height below it.
double draw_caption(Overlay& overlay, const Frame& frame, const Rect& room);

}  // namespace berm
