#include "scenarios/operator/virtual_operator.h"

namespace berm {
namespace {

Task task_for(const RestJob& /*job*/, const Outlook& /*outlook*/) { return Rest(); }
Task task_for(const Pass& pass, const Outlook& outlook) { return Dig(pass, outlook); }
Task task_for(const DumpJob& job, const Outlook& outlook) { return Dump(job.at_m, outlook); }

}  // namespace

Progress VirtualOperator::work(const Job& job, const Outlook& outlook, Controls& controls) {
  if (!task_ && tasks_done_ == 0) {
    task_ = std::visit([&](const auto& each) { return task_for(each, outlook); }, job);
  }
  if (!task_) {
    *this = {};
    return Progress::done;
  }
  const Act act = std::visit([&](auto& task) { return task.act(outlook); }, *task_);
  if (act.progress == Progress::given_up) {
    *this = {};
    return Progress::given_up;
  }
  if (act.progress == Progress::done) {
    task_.reset();
    ++tasks_done_;
  }
  controls.levers = work_levers(outlook.machine(), act.wish);
  controls.horn = act.horn;
  controls.hooked = act.hooked.value_or(controls.hooked);
  return Progress::working;
}

}  // namespace berm
