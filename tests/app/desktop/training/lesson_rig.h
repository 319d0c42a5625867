#pragma once

#include "tests/app/desktop/screens_rig.h"

namespace berm {

/// A short exercise in the seat's home, with a part for each kind of control and a rule to break.
class LessonRig : public ScreensRig {
 protected:
  void write_lesson(const std::string& more = "") {
    home.write("exercises/swing.toml", R"(format = 1
      title = "Swing to the mark"
      script = [{ do = "levers", swing = 1, for_s = 0.5 }]
      site.size_m = [30, 30]
      machine.model = "excavator-22t"
      design.trench = [{ from_m = [9, 0], to_m = [5, 0], width_m = 1.2, depth_m = 0.5 }]

      [[rule]]
      title = "Swung the wrong way"
      channel = "swing.angle_deg"
      min = -1
      deduct = 10
      advice = "The mark is to your left."

      [exercise]
      order = 1
      briefing = "Warn, look and swing."
      goal_text = "Swing ten degrees left."
      goal = { channel = "swing.angle_deg", min = 10 }
      time_limit_s = 60
      step = [
        { text = "Sound the horn.", controls = ["horn"], until = { channel = "horn", min = 1 } },
        { text = "Look left.", controls = ["look-left"], until = { channel = "cab.gaze_deg", min = 45 } },
        { text = "Swing to the ring.", controls = ["swing-left"], at_m = [7, 1.5], until = { channel = "swing.angle_deg", min = 10 } },
      ]
      )" + more);
  }

  void swing_to_the_mark_and_lock() {
    hold(SDL_SCANCODE_A, 2);
    hold(SDL_SCANCODE_SPACE);
    tick(steps(1.1));
  }
};

}  // namespace berm
