#pragma once

#include "scenarios/operator/outlook.h"
#include "scenarios/operator/task.h"

namespace berm {

/// Lets the levers come to neutral and the machine to rest.
class Rest {
 public:
  Act act(const Outlook& outlook) {
    constexpr double shortest_s = 0.5;
    constexpr double longest_s = 3;
    time_s_ += step_s;
    const bool rested = time_s_ > (outlook.is_still() ? shortest_s : longest_s);
    return {.progress = rested ? Progress::done : Progress::working};
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(time_s_);
  }

 private:
  double time_s_ = 0;
};

}  // namespace berm
