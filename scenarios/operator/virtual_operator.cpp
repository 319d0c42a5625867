#include "scenarios/operator/virtual_operator.h"

namespace berm {
namespace {

constexpr int most_tasks_in_a_job = 10'000;

}  // namespace

Progress VirtualOperator::finish(Progress ending) {
  *this = {};
  return ending;
}

Progress VirtualOperator::work(const Job& job, const Outlook& outlook, const Levers& held,
                               Controls& controls) {
  if (!task_) {
    if (tally_.closing) return finish(Progress::done);
    if (tally_.tasks == most_tasks_in_a_job) return finish(Progress::given_up);
    Plan next = std::visit([&](const auto& each) { return plan(each, outlook, tally_); }, job);
    if (const auto* ending = std::get_if<Progress>(&next)) return finish(*ending);
    task_ = std::get<Task>(std::move(next));
    ++tally_.tasks;
  }
  const Act act = std::visit([&](auto& task) { return task.act(outlook); }, *task_);
  if (act.progress == Progress::given_up) return finish(Progress::given_up);
  if (act.progress == Progress::done) task_.reset();
  controls.levers = work_levers(outlook.machine(), act.wish, held);
  controls.horn = act.horn;
  controls.unlocked = controls.unlocked && !act.locks;
  controls.hooked = act.hooked.value_or(controls.hooked);
  return Progress::working;
}

}  // namespace berm
