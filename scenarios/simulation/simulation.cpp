#include "scenarios/simulation/simulation.h"

#include <fmt/core.h>

#include <utility>

#include "scenarios/files/names.h"
#include "scenarios/simulation/parts.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

template <class Parts>
Channels gather_channels(Parts& parts) {
  Channels channels;
  channels.add("time_s", [&] { return seconds(parts.world.now()); });
  parts.fleet.add_channels(channels);
  parts.world.add_channels(channels);
  if (parts.take_off) {
    channels.add("design.cut_m3", [&] { return parts.quantities().cut_m3; });
    channels.add("design.fill_m3", [&] { return parts.quantities().fill_m3; });
    channels.add("design.done", [&] { return parts.quantities().done(); });
  }
  return channels;
}

std::optional<TakeOff> take_off_of(const Scenario& scenario) {
  if (!scenario.design) return std::nullopt;
  return TakeOff(*scenario.design, scenario.world.site);
}

void require_expected_channels(const Simulation& simulation) {
  for (const Expectation& expectation : simulation.scenario().expectations) {
    if (expectation.of == Measure::count) continue;
    try {
      static_cast<void>(simulation.channel_index(expectation.subject));
    } catch (const InputError& error) {
      throw InputError(expectation.where + ": " + error.what());
    }
  }
}

}  // namespace

Simulation::Parts::Parts(const Scenario& scenario)
    : world(scenario.world),
      fleet(scenario.fleet, world),
      take_off(take_off_of(scenario)),
      channels(gather_channels(*this)),
      script(scenario.script, fleet, world, channels.names()) {}

const Quantities& Simulation::Parts::quantities() {
  const std::uint64_t revision = world.ground().revision();
  if (std::exchange(taken_off_revision, revision) != revision) {
    take_off->update(world.ground().surface());
  }
  return take_off->quantities();
}

Simulation::Simulation(Scenario scenario)
    : scenario_(std::move(scenario)), parts_(std::make_unique<Parts>(scenario_)) {
  scene_.title = scenario_.title;
  scene_.sky = scenario_.sky;
  scene_.cameras = scenario_.cameras;
  scene_.props = scenario_.props;
  scene_.channel_names = parts_->channels.names();
  parts_->world.describe(scene_);
  parts_->fleet.describe(scene_);
  last_commands_.controls = parts_->fleet.controls();
  parts_->channels.sample(values_);
  require_expected_channels(*this);
  solver_id_ = BERM_VERSION " " + state_hash();
}

Simulation::~Simulation() = default;

void Simulation::step(const Commands& commands) {
  last_commands_ = commands;
  for (Event& event : last_commands_.events) {
    event.step = now();
    parts_->world.events().push_back(event);
  }
  for (const Fault& fault : commands.faults) {
    parts_->fleet.inject(fault);
    parts_->world.events().push_back(
        {now(), "fault", fmt::format("{}: {}", name_of(fault.function), name_of(fault.kind))});
  }
  parts_->fleet.drive(commands.controls);
  parts_->world.step();
  parts_->fleet.follow();
  parts_->channels.sample(values_);
  for (Observer* observer : observers_) observer->observe(*this);
}

std::optional<Commands> Simulation::scripted() {
  const bool script_ended = !scenario_.script.empty() && parts_->script.done();
  if (scenario_.duration ? now() >= *scenario_.duration : script_ended) return std::nullopt;
  return parts_->script.next(values_);
}

void Simulation::attach(Observer& observer) {
  observers_.push_back(&observer);
  observer.observe(*this);
}

std::size_t Simulation::channel_index(std::string_view name) const {
  if (const auto index = find_channel(scene_.channel_names, name)) return *index;
  throw InputError(fmt::format("this scenario has no channel '{}'{}", name,
                               did_you_mean(name, scene_.channel_names)));
}

Frame Simulation::frame() const {
  Frame frame;
  parts_->world.describe(frame);
  parts_->fleet.describe(frame);
  frame.channels = values_;
  return frame;
}

Step Simulation::now() const { return parts_->world.now(); }
const EventLog& Simulation::events() const { return parts_->world.events(); }
World& Simulation::world() { return parts_->world; }
const World& Simulation::world() const { return parts_->world; }
const Fleet& Simulation::fleet() const { return parts_->fleet; }

}  // namespace berm
