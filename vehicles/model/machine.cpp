#include "vehicles/model/machine.h"

#include <cmath>
#include <utility>

#include "sim/core/input_error.h"
#include "vehicles/hydraulics/hydraulics.h"
#include "vehicles/running_gear/footing.h"

namespace berm {
namespace {

constexpr double overturned_above_rad = radians(60);
constexpr double righted_below_rad = radians(30);

}  // namespace

void Machine::drive(const Controls& controls, const Signals& signals) {
  // A NaN would stay in a spool or the governor for good.
  const auto refuse_nan = [](std::string_view name, double value) {
    if (!std::isnan(value)) return;
    throw InputError("the " + std::string(name) + " control is not a number");
  };
  for (LeverIndex lever = 0; lever < model_.levers.size(); ++lever) {
    refuse_nan(model_.levers[lever].name, controls.levers[lever]);
  }
  refuse_nan("throttle", controls.throttle);
  controls_ = controls;
  std::fill(controls_.levers.begin() + std::ssize(model_.levers), controls_.levers.end(), 0);
  actuate(signals);
}

void Machine::follow() {
  measure();
  const Pose pose = base().pose;
  const bool overturned = tilt_rad(pose) > (overturned_ ? righted_below_rad : overturned_above_rad);
  if (overturned && !overturned_) log("tip-over", "the machine", pose.translation());
  overturned_ = overturned;
}

bool Machine::is_worked(LeverIndex lever) const {
  return model_.hydraulics->is_worked(lever, controls_, *model_.engine);
}

bool Machine::is_worked(LeverRole role) const {
  for (LeverIndex lever = 0; lever < model_.levers.size(); ++lever) {
    if (model_.levers[lever].role == role && is_worked(lever)) return true;
  }
  return false;
}

void Machine::log(std::string kind, std::string detail, const Vec3& at_m) const {
  world_->events().push_back({world_->now(), std::move(kind), std::move(detail), at_m, name_});
}

}  // namespace berm
