#include "scenarios/simulation/simulation.h"

#include <fmt/core.h>

#include <utility>

#include "io/names.h"
#include "scenarios/simulation/parts.h"
#include "scenarios/simulation/source_digest.h"
#include "sim/core/input_error.h"

namespace berm {

Simulation::Parts::Parts(const Scenario& scenario)
    : world(scenario.world), fleet(scenario.fleet, world) {
  world.props().set_out(scenario.props);
  channels.add("time_s", [this] { return seconds(world.now()); });
  fleet.add_channels(channels);
  world.add_channels(channels);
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
  if (fleet.seat() != nullptr) monitor = scenario.monitor(scenario, fleet, world, channels);
  script.emplace(scenario, fleet, world, channels.names());
  for (const CrewScript& part : scenario.crew) {
    crew.push_back({*fleet.index_of(part.machine),
                    ScriptRunner(scenario, fleet, world, channels.names(), &part),
                    controls_of(part.machine)});
  }
}

Controls Simulation::Parts::controls_of(std::string_view machine) const {
  const Machine* found = fleet.find(machine);
  return found != nullptr ? found->controls() : Controls{};
}

bool Simulation::Parts::scripts_are_done() const {
  return script->done() &&
         std::ranges::all_of(crew, [](const CrewMember& member) { return member.script.done(); });
}

void Simulation::Parts::obey(const Commands& commands, std::optional<std::size_t> machine) {
  for (const Event& event : commands.events) {
    world.events().push_back(event);
    if (monitor) monitor->notice(event);
  }
  if (!machine) return;
  controls[*machine] = commands.controls;
  const std::vector<LeverSpec>& levers = fleet.machines()[*machine]->model().levers;
  for (const Fault& fault : commands.faults) {
    if (fault.lever >= levers.size())
      throw InputError("a fault is on a lever that the machine lacks");
    fleet.inject(*machine, fault);
    world.events().push_back({world.now(), "fault",
                              fmt::format("{}: {}", levers[fault.lever].name, name_of(fault.kind)),
                              Vec3::Zero(), commands.seat});
  }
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
  last_commands_.controls = parts_->controls_of("");
  for (const Expectation& expectation : scenario_.expectations) {
    if (expectation.machine && scenario_.fleet.find(*expectation.machine) == nullptr) {
      throw InputError(
          fmt::format("{}: there is no machine '{}'", expectation.where, *expectation.machine));
    }
    if (expectation.of == Measure::count) continue;
    require_channel(scene_.channel_names, expectation.subject, expectation.where);
  }
  sample();
  solver_id_ = fmt::format("{} {} {}", BERM_VERSION, source_digest, state_hash());
}

Simulation::~Simulation() = default;

void Simulation::step(const Commands& commands) {
  Parts& parts = *parts_;
  const std::optional<std::size_t> seat = parts.fleet.index_of(commands.seat);
  if (!commands.seat.empty() && (!seat || scenario_.fleet.machines[*seat].levers.empty())) {
    throw InputError(fmt::format("there is no machine '{}' with a seat", commands.seat));
  }
  last_commands_ = commands;
  for (Event& event : last_commands_.events) event.step = now();

  parts.controls.clear();
  for (const std::unique_ptr<Machine>& machine : parts.fleet.machines()) {
    Controls& unattended = parts.controls.emplace_back(machine->controls());
    unattended.levers = {};
    unattended.horn = false;
    if (machine->name() == parts.seat) unattended.unlocked = false;
  }
  if (std::exchange(parts.seat, commands.seat) != commands.seat) {
    parts.world.events().push_back({now(), "seat", "", Vec3::Zero(), commands.seat});
  }
  parts.obey(last_commands_, seat);
  for (Parts::CrewMember& member : parts.crew) {
    if (member.machine == seat) continue;
    const Commands cue = member.script.next(values_, member.held);
    member.held = cue.controls;
    parts.obey(cue, member.machine);
  }

  parts.fleet.drive(parts.controls);
  parts.world.step();
  parts.fleet.follow();
  parts.soiling.follow();
  if (parts.monitor) parts.monitor->follow();
  sample();
  for (Observer* observer : observers_) observer->observe(*this);
}

void Simulation::sample() {
  parts_->channels.sample(values_);
  if (parts_->monitor) parts_->monitor->judge(values_);
}

std::optional<Assessment> Simulation::assessment() const {
  return parts_->monitor ? parts_->monitor->assessment() : std::nullopt;
}

bool Simulation::attempt_over() const { return parts_->monitor && parts_->monitor->attempt_over(); }

std::optional<Commands> Simulation::scripted() {
  const bool scripts_ended = scenario_.has_script() && parts_->scripts_are_done();
  if (scenario_.duration ? now() >= *scenario_.duration : scripts_ended) return std::nullopt;
  if (parts_->monitor && parts_->monitor->out_of_time()) return std::nullopt;
  parts_->scripted = true;
  return parts_->script->next(values_, parts_->controls_of(""));
}

bool Simulation::is_scripted() const { return parts_->scripted; }

void Simulation::attach(Observer& observer) {
  observers_.push_back(&observer);
  observer.observe(*this);
}

std::size_t Simulation::channel_index(std::string_view name) const {
  return require_channel(scene_.channel_names, name, scenario_.inputs.name);
}

LeverIndex Simulation::lever_index(std::string_view name, std::string_view machine) const {
  const MachineSetup* setup = scenario_.fleet.find(machine);
  const std::vector<std::string> names =
      setup != nullptr ? setup->lever_names() : std::vector<std::string>();
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return found - names.begin();
  throw InputError(
      fmt::format("there is no lever '{}'{}", name, did_you_mean(std::string(name), names)));
}

Frame Simulation::frame() const {
  Frame frame;
  parts_->world.describe(frame);
  parts_->fleet.describe(frame);
  parts_->soiling.describe(frame);
  frame.seat = parts_->fleet.index_of(parts_->seat);
  frame.channels = values_;
  return frame;
}

Step Simulation::now() const { return parts_->world.now(); }
const EventLog& Simulation::events() const { return parts_->world.events(); }
World& Simulation::world() { return parts_->world; }
const World& Simulation::world() const { return parts_->world; }
const Fleet& Simulation::fleet() const { return parts_->fleet; }

}  // namespace berm
