#include "training/gauges/gauges.h"

#include <utility>

#include "training/gauges/stance.h"
#include "vehicles/powertrain/engine.h"

namespace berm {

Gauges::Gauges(const Scenario& scenario, const Fleet& fleet, World& world)
    : fleet_(&fleet),
      world_(&world),
      production_(world.ground()),
      spoil_(scenario),
      loading_(fleet, world.ground()),
      wear_(fleet, world) {}

void Gauges::follow(const People& people) {
  const Machine& machine = *fleet_->seat();
  // Making way for someone is what is taught, so it costs no time, fuel or style.
  const bool stood_down =
      people.has_visitor() && (people.anyone_in_reach() || !machine.is_operating());
  in_reach_ = people.anyone_in_reach() ? in_reach_ + 1 : 0;
  const double fuel_l = machine.model().engine->fuel_used_l();
  const double burnt_l = fuel_l - std::exchange(fuel_l_, fuel_l);
  if (!stood_down) {
    ++timed_;
    timed_fuel_l_ += burnt_l;
    production_.follow(machine, timed_, timed_fuel_l_);
  }
  handling_.follow(machine, world_->now(), stood_down, world_->events());
  spoil_.follow(world_->ground(), world_->now());
  lookout_.follow(machine);
  loading_.follow();
  wear_.follow();
}

void Gauges::add_channels(Channels& channels) const {
  spoil_.add_channels(channels);
  add_stance_channels(*fleet_->seat(), world_->ground(), channels);
  production_.add_channels(channels);
  handling_.add_channels(channels);
  lookout_.add_channels(channels);
  loading_.add_channels(channels);
  wear_.add_channels(channels);
  channels.add("worker.in_reach_s", [this] { return seconds(in_reach_); });
  channels.add("exercise.time_s", [this] { return seconds(timed_); });
}

}  // namespace berm
