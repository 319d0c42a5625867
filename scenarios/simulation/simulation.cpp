#include "scenarios/simulation/simulation.h"

#include <fmt/core.h>

#include <utility>

#include "scenarios/files/names.h"
#include "scenarios/simulation/parts.h"
#include "scenarios/simulation/source_digest.h"

namespace berm {

Simulation::Parts::Parts(const Scenario& scenario)
    : world(scenario.world), fleet(scenario.fleet, world) {
  channels.add("time_s", [this] { return seconds(world.now()); });
  fleet.add_channels(channels);
  world.add_channels(channels);
  if (fleet.excavator()) {
    hazards.emplace(scenario, fleet, world).add_channels(channels);
    hazards->follow();
  }
  if (scenario.design) {
    design.emplace(*scenario.design, world.ground());
    channels.add("design.cut_m3", [this] { return design->now().cut_m3; });
    channels.add("design.fill_m3", [this] { return design->now().fill_m3; });
    channels.add("design.done", [this] { return design->now().done(); });
    channels.add("design.on_grade", [this] { return design->now().on_grade(); });
    channels.add("design.overdig_m3", [this] { return design->now().overdig_m3; });
    channels.add("design.stray_m3", [this] { return design->now().stray_m3; });
  }
  if (scenario.borrow) {
    borrow.emplace(*scenario.borrow, world.ground());
    channels.add("borrow.stray_m3", [this] { return borrow->now().stray_m3; });
  }
  if (scenario.exercise) {
    gauges.emplace(scenario, fleet, world).add_channels(channels);
    scorer.emplace(scenario, channels);
  }
  script.emplace(scenario, fleet, world, channels.names());
}

const Quantities& Simulation::Parts::LiveTakeOff::now() {
  if (std::exchange(revision, ground->revision()) != ground->revision())
    take_off.update(ground->surface());
  return take_off.quantities();
}

Simulation::Simulation(Scenario scenario)
    : scenario_(std::move(scenario)), parts_(std::make_unique<Parts>(scenario_)) {
  scene_.title = scenario_.title;
  scene_.sky = scenario_.sky;
  scene_.cameras = scenario_.cameras;
  scene_.props = scenario_.props;
  scene_.services = scenario_.services;
  scene_.channel_names = parts_->channels.names();
  parts_->world.describe(scene_);
  parts_->fleet.describe(scene_);
  last_commands_.controls = parts_->fleet.controls();
  for (const Expectation& expectation : scenario_.expectations) {
    if (expectation.of == Measure::count) continue;
    require_channel(scene_.channel_names, expectation.subject, expectation.where);
  }
  sample();
  solver_id_ = fmt::format("{} {} {}", BERM_VERSION, source_digest, state_hash());
}

Simulation::~Simulation() = default;

void Simulation::step(const Commands& commands) {
  last_commands_ = commands;
  for (Event& event : last_commands_.events) {
    event.step = now();
    parts_->world.events().push_back(event);
    if (event.kind == "worker" && parts_->hazards) parts_->hazards->send_worker();
  }
  for (const Fault& fault : commands.faults) {
    parts_->fleet.inject(fault);
    parts_->world.events().push_back(
        {now(), "fault", fmt::format("{}: {}", name_of(fault.function), name_of(fault.kind))});
  }
  parts_->fleet.drive(commands.controls);
  parts_->world.step();
  parts_->fleet.follow();
  if (parts_->hazards) parts_->hazards->follow();
  if (parts_->gauges) parts_->gauges->follow(parts_->hazards->people());
  sample();
  for (Observer* observer : observers_) observer->observe(*this);
}

void Simulation::sample() {
  parts_->channels.sample(values_);
  if (parts_->scorer) parts_->scorer->judge(now(), values_, parts_->world.events());
}

std::optional<Assessment> Simulation::assessment() const {
  if (!parts_->scorer) return std::nullopt;
  return parts_->scorer->assessment(parts_->gauges->cycles(), events());
}

bool Simulation::attempt_over() const { return parts_->scorer && parts_->scorer->over(); }

std::optional<Commands> Simulation::scripted() {
  const bool script_ended = !scenario_.script.empty() && parts_->script->done();
  if (scenario_.duration ? now() >= *scenario_.duration : script_ended) return std::nullopt;
  if (parts_->gauges && parts_->gauges->timed() >= scenario_.exercise->time_limit) {
    return std::nullopt;
  }
  parts_->scripted = true;
  return parts_->script->next(values_);
}

bool Simulation::is_scripted() const { return parts_->scripted; }

void Simulation::attach(Observer& observer) {
  observers_.push_back(&observer);
  observer.observe(*this);
}

std::size_t Simulation::channel_index(std::string_view name) const {
  return require_channel(scene_.channel_names, name, scenario_.inputs.name);
}

Frame Simulation::frame() const {
  Frame frame;
  parts_->world.describe(frame);
  parts_->fleet.describe(frame);
  if (parts_->hazards) parts_->hazards->describe(frame);
  frame.channels = values_;
  return frame;
}

Step Simulation::now() const { return parts_->world.now(); }
const EventLog& Simulation::events() const { return parts_->world.events(); }
World& Simulation::world() { return parts_->world; }
const World& Simulation::world() const { return parts_->world; }
const Fleet& Simulation::fleet() const { return parts_->fleet; }

}  // namespace berm
