#include "scenarios/operator/virtual_operator.h"

#include "scenarios/files/scenario.h"

namespace berm {
namespace {

constexpr int most_tasks_in_a_job = 10'000;
constexpr Step same_move_within = 10 * steps_per_second;

}  // namespace

Progress VirtualOperator::finish(Progress ending) {
  task_.reset();
  tally_ = {};
  return ending;
}

/// An exercise's script is a demonstration, so it shows the checks that a trainee must make.
void VirtualOperator::prepare_to(const Drive& drive, const Outlook& outlook) {
  const bool reverses = drive.reverses(outlook);
  const bool under_way = drove_at_ && outlook.world().now() - *drove_at_ < same_move_within &&
                         (reversed_ || !reverses);
  if (outlook.scenario().exercise && !under_way) look_round_ = LookRound(reverses);
  reversed_ = reverses;
}

Act VirtualOperator::act(const Outlook& outlook) {
  if (look_round_) {
    if (const Act act = look_round_->act(outlook); act.progress == Progress::working) return act;
    look_round_.reset();
  }
  if (std::holds_alternative<Drive>(*task_)) drove_at_ = outlook.world().now();
  return std::visit([&](auto& task) { return task.act(outlook); }, *task_);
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
    if (const auto* drive = std::get_if<Drive>(&*task_)) prepare_to(*drive, outlook);
  }
  const Act act = this->act(outlook);
  if (act.progress == Progress::given_up) return finish(Progress::given_up);
  if (act.progress == Progress::done) task_.reset();
  controls.levers = work_levers(outlook.machine(), act.wish, held);
  controls.horn = act.horn;
  controls.unlocked = controls.unlocked && !act.locks;
  controls.hooked = act.hooked.value_or(controls.hooked);
  controls.gaze_deg = act.gaze_deg.value_or(controls.gaze_deg);
  return Progress::working;
}

}  // namespace berm
