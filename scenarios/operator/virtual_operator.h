#pragma once

#include "scenarios/operator/dig.h"
#include "scenarios/operator/dump.h"
#include "scenarios/operator/jobs.h"
#include "scenarios/operator/rest.h"

namespace berm {

using Task = std::variant<Rest, Dig, Dump>;

/// Does jobs as a series of tasks, through the same controls as a trainee.
class VirtualOperator {
 public:
  /// Sets the controls for the coming step, unless the job turns out to be over. It must be given
  /// the same job until then. Throws CannotDo.
  Progress work(const Job& job, const Outlook& outlook, Controls& controls);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(task_, tasks_done_);
  }

 private:
  std::optional<Task> task_;
  int tasks_done_ = 0;
};

}  // namespace berm
