#pragma once

#include "scenarios/operator/look_round.h"
#include "scenarios/operator/plans.h"

namespace berm {

/// Does jobs as a series of tasks, through the same controls as a trainee.
class VirtualOperator {
 public:
  /// Sets the controls for the coming step, unless the job turns out to be over. It must be given
  /// the same job until then. Throws CannotDo.
  Progress work(const Job& job, const Outlook& outlook, const Levers& held, Controls& controls);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(look_round_, task_, tally_, drove_at_, reversed_);
  }

 private:
  Progress finish(Progress ending);
  void prepare_to(const Drive& drive, const Outlook& outlook);
  Act act(const Outlook& outlook);

  std::optional<LookRound> look_round_;  ///< Comes before the task.
  std::optional<Task> task_;
  Tally tally_;
  std::optional<Step> drove_at_;  ///< When the tracks were last driven,
  bool reversed_ = false;         ///< and whether backward.
};

}  // namespace berm
