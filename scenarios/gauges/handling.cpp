#include "scenarios/gauges/handling.h"

#include <utility>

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

bool is_worked(const Excavator& machine, Function function) {
  return machine.controls().unlocked && machine.engine().running() &&
         std::abs(machine.controls().levers[function]) > machine.spec().hydraulics.dead_band;
}

bool is_operating(const Excavator& machine) {
  const auto worked = [&](Function function) { return is_worked(machine, function); };
  const bool lowering = worked(Function::boom) && machine.controls().levers.boom < 0;
  const bool cutting = machine.bucket().is_cutting();
  return worked(Function::swing) || std::ranges::any_of(track_functions, worked) ||
         (worked(Function::boom) && !lowering) ||
         (worked(Function::stick) && (cutting || !lowering)) ||
         (worked(Function::bucket) && cutting);
}

bool Handling::Stroke::reverses(double lever) {
  if ((lever - farthest) * way > 0) farthest = lever;
  if (std::abs(lever - farthest) < least_reversal) return false;
  const bool reversed = way != 0;
  way = lever > farthest ? 1 : -1;
  farthest = lever;
  return reversed;
}

void Handling::notice_slams(const Excavator& machine, Step now, EventLog& events) {
  for (const Function joint : arm_functions) {
    const Anchorage anchorage = machine.anchorage(joint);
    const double out = anchorage.extension_m / machine.linkage().cylinder(joint).stroke_m;
    const int way = out > 0.5 ? 0 : 1;
    const double toward = way == 0 ? 1 : -1;
    const bool at_stop = std::min(out, 1 - out) < slam_within;
    if (std::exchange(cushioned_[joint], at_stop) || !at_stop) continue;
    const double speed_m_s = toward * machine.rate_rad_s(joint) * anchorage.lever_m;
    if (toward * machine.controls().levers[joint] > slam_lever &&
        speed_m_s > slam_speed * machine.hydraulics().top_speed_m_s(joint, way, machine.engine())) {
      ++slams_;
      events.push_back({now, "end-stop", std::string(name_of(joint)), machine.tip_m()});
    }
  }
}

void Handling::follow(const Excavator& machine, Step now, bool stood_down, EventLog& events) {
  const Controls& controls = machine.controls();
  notice_slams(machine, now, events);
  moving_ = std::ranges::any_of(functions, [&](Function each) { return is_worked(machine, each); });
  operating_ = is_operating(machine);
  if (stood_down || !controls.unlocked || !machine.engine().running()) return;

  int upper_works = 0;
  bool on_relief = false;
  for (const Function function : functions) {
    if (strokes_[function].reverses(controls.levers[function])) ++reversals_;
    if (!is_worked(machine, function)) continue;
    if (function <= Function::swing) ++upper_works;
    // The motors run up to speed on relief however they are handled.
    const int way = way_of(controls.levers[function]);
    if (function < Function::swing && machine.hydraulics().effort(function, way) > on_relief_above)
      on_relief = true;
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
