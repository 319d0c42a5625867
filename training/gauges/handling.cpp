#include "training/gauges/handling.h"

#include <utility>

#include "vehicles/hydraulics/hydraulics.h"

namespace berm {
namespace {

constexpr double least_reversal = 0.3;    ///< Of a lever's travel from neutral to its stop.
constexpr double on_relief_above = 0.97;  ///< Of the pressure that the pumps can give.
constexpr double slam_within = 0.01;      ///< Of the stroke.
constexpr double slam_lever = 0.75;
constexpr double slam_speed = 0.2;  ///< Of full speed; the cushion has taken most of it by then.

double share(Step part, Step whole) {
  return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

}  // namespace

bool Handling::Movement::reverses(double lever) {
  if ((lever - farthest) * way > 0) farthest = lever;
  if (std::abs(lever - farthest) < least_reversal) return false;
  const bool reversed = way != 0;
  way = lever > farthest ? 1 : -1;
  farthest = lever;
  return reversed;
}

void Handling::notice_slams(const Machine& machine, Step now, EventLog& events) {
  const MachineModel& model = machine.model();
  for (LeverIndex lever = 0; lever < model.levers.size(); ++lever) {
    const double stroke_m = model.hydraulics->actuator_spec(lever).stroke_m;
    if (stroke_m == 0) continue;
    const Stroke stroke = machine.stroke(lever);
    const double out = stroke.extension_m / stroke_m;
    const int way = out > 0.5 ? 0 : 1;
    const double toward = way == 0 ? 1 : -1;
    const bool at_stop = std::min(out, 1 - out) < slam_within;
    if (std::exchange(cushioned_[lever], at_stop) || !at_stop) continue;
    if (toward * machine.controls().levers[lever] > slam_lever &&
        toward * stroke.speed_m_s >
            slam_speed * model.hydraulics->top_speed_m_s(lever, way, *model.engine)) {
      ++slams_;
      events.push_back(
          {now, "end-stop", model.levers[lever].name, machine.tip_m(), machine.name()});
    }
  }
}

void Handling::follow(const Machine& machine, Step now, bool stood_down, EventLog& events) {
  const MachineModel& model = machine.model();
  const Controls& controls = machine.controls();
  notice_slams(machine, now, events);
  moving_ = machine.is_worked(LeverRole::implement) || machine.is_worked(LeverRole::slew) ||
            machine.is_worked(LeverRole::travel);
  operating_ = machine.is_operating();
  if (stood_down || !controls.unlocked || !model.engine->running()) return;

  int upper_works = 0;
  bool on_relief = false;
  for (LeverIndex lever = 0; lever < model.levers.size(); ++lever) {
    if (movements_[lever].reverses(controls.levers[lever])) ++reversals_;
    if (!machine.is_worked(lever)) continue;
    const LeverRole role = model.levers[lever].role;
    if (role != LeverRole::travel) ++upper_works;
    // The motors run up to speed on relief however they are handled.
    const double effort = model.hydraulics->effort(lever, way_of(controls.levers[lever]));
    on_relief = on_relief || (role == LeverRole::implement && effort > on_relief_above);
  }
  if (moving_) ++working_;
  if (upper_works > 0) ++digging_;
  if (upper_works > 1) ++combined_;
  if (on_relief) ++relieving_;
}

void Handling::add_channels(Channels& channels) const {
  constexpr Step minute = 60 * steps_per_second;
  channels.add("handling.reversals", [this] { return share(minute * reversals_, working_); });
  channels.add("handling.combined", [this] { return share(combined_, digging_); });
  channels.add("handling.relief", [this] { return share(relieving_, working_); });
  channels.add("handling.slams", [this] { return slams_; });
  channels.add("machine.working", [this] { return moving_ ? 1 : 0; });
  channels.add("machine.operating", [this] { return operating_ ? 1 : 0; });
}

}  // namespace berm
