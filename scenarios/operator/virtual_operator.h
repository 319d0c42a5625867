#pragma once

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
    archive(task_, tally_);
  }

 private:
  Progress finish(Progress ending);

  std::optional<Task> task_;
  Tally tally_;
};

}  // namespace berm
