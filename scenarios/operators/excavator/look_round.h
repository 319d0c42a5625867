#pragma once

#include <algorithm>
#include <array>

#include "scenarios/operators/excavator/outlook.h"
#include "scenarios/operators/excavator/task.h"

namespace berm {

/// Looks over each shoulder and ahead again, and then perhaps sounds the horn.
class LookRound {
 public:
  explicit LookRound(bool with_horn = false) : horn_left_s_(with_horn ? 0.5 : 0) {}

  Act act(const Outlook& outlook) {
    constexpr std::array looks_deg{120.0, -120.0, 0.0};
    if (looks_ < looks_deg.size()) {
      const double gaze_deg =
          turn_head_deg(outlook.machine().controls().gaze_deg, looks_deg[looks_]);
      if (gaze_deg == looks_deg[looks_]) ++looks_;
      return {.gaze_deg = gaze_deg};
    }
    horn_left_s_ -= step_s;
    return {.progress = horn_left_s_ > 0 ? Progress::working : Progress::done, .horn = true};
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(looks_, horn_left_s_);
  }

 private:
  std::size_t looks_ = 0;
  double horn_left_s_;
};

}  // namespace berm
