#pragma once

#include "scenarios/operators/excavator/outlook.h"
#include "scenarios/operators/excavator/task.h"

namespace berm {

/// Lets the levers come to neutral and the machine to rest, perhaps with a signal to someone.
class Rest {
 public:
  enum class Signal : std::uint8_t { none, horn, hook_on, hook_off, lock };

  explicit Rest(Signal signal = Signal::none) : signal_(signal) {}

  Act act(const Outlook& outlook) {
    constexpr double shortest_s = 0.5;
    constexpr double longest_s = 3;
    time_s_ += step_s;
    Act act{.horn = signal_ == Signal::horn && time_s_ < shortest_s};
    const bool slinging = signal_ == Signal::hook_on || signal_ == Signal::hook_off;
    if (slinging) act.hooked = signal_ == Signal::hook_on;
    act.locks = signal_ == Signal::lock && time_s_ > shortest_s;
    if (time_s_ > (outlook.is_still() && !act.locks ? shortest_s : longest_s)) {
      const bool unheeded = slinging && outlook.machine().sling().load().has_value() != *act.hooked;
      act.progress = unheeded ? Progress::given_up : Progress::done;
    }
    return act;
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(signal_, time_s_);
  }

 private:
  Signal signal_;
  double time_s_ = 0;
};

}  // namespace berm
