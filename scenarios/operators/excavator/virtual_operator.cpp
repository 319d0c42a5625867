#include "scenarios/operators/excavator/virtual_operator.h"

#include "scenarios/operators/excavator/look_round.h"
#include "scenarios/operators/excavator/plans.h"
#include "scenarios/spec/scenario.h"
#include "sim/world/snapshot.h"

namespace berm {
namespace {

constexpr int most_tasks_in_a_job = 10'000;
constexpr Step same_move_within = 10 * steps_per_second;

/// Does jobs as a series of tasks.
class VirtualOperator final : public Operator {
 public:
  VirtualOperator(const Excavator& machine, const Fleet& fleet, const World& world,
                  const Scenario& scenario)
      : machine_(&machine), fleet_(&fleet), world_(&world), scenario_(&scenario) {}

  Progress work(const Job& job, const Levers& held, Controls& controls) override;

  void transfer(cereal::BinaryOutputArchive& archive) override { transfer_state(archive); }
  void transfer(cereal::BinaryInputArchive& archive) override { transfer_state(archive); }

 private:
  template <class Archive>
  void transfer_state(Archive& archive) {
    archive(look_round_, task_, tally_, drove_at_, reversed_);
  }

  Progress finish(Progress ending);
  void prepare_to(const Drive& drive, const Outlook& outlook);
  Act act(const Outlook& outlook);

  const Excavator* machine_;
  const Fleet* fleet_;
  const World* world_;
  const Scenario* scenario_;

  std::optional<LookRound> look_round_;  ///< Comes before the task.
  std::optional<Task> task_;
  Tally tally_;
  std::optional<Step> drove_at_;  ///< When the tracks were last driven,
  bool reversed_ = false;         ///< and whether backward.
};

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

Progress VirtualOperator::work(const Job& job, const Levers& held, Controls& controls) {
  static const Order rest{RestJob{}};
  const Order& order = job.order.has_value() ? std::any_cast<const Order&>(job.order) : rest;
  const Outlook outlook(*machine_, order.into ? fleet_->find(*order.into) : nullptr, *fleet_,
                        *world_, *scenario_);
  if (!task_) {
    if (tally_.closing) return finish(Progress::done);
    if (tally_.tasks == most_tasks_in_a_job) return finish(Progress::given_up);
    Plan next =
        std::visit([&](const auto& each) { return plan(each, outlook, tally_); }, order.work);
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

}  // namespace

std::unique_ptr<Operator> make_excavator_operator(const Machine& machine, const Fleet& fleet,
                                                  const World& world, const Scenario& scenario) {
  return std::make_unique<VirtualOperator>(dynamic_cast<const Excavator&>(machine), fleet, world,
                                           scenario);
}

}  // namespace berm
