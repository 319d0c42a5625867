#include "vehicles/fleet/fleet.h"

#include "sim/core/input_error.h"
#include "vehicles/fleet/way.h"

namespace berm {
namespace {

constexpr double touching_m = 0.01;

bool is_over_bed(const Machine& loader, const Machine& carrier) {
  const Vec3 local_m = carrier.bed_motion().pose.inverse() * loader.tip_m();
  const Vec2 outside_m = (local_m.cwiseAbs() - carrier.model().bed->size_m / 2).head<2>();
  return local_m.z() > 0 && outside_m.maxCoeff() < 0;
}

}  // namespace

Fleet::Fleet(const FleetSpec& spec, World& world) : world_(&world), loaders_(spec.machines.size()) {
  for (const MachineSetup& setup : spec.machines) {
    machines_.push_back(setup.build(setup.name, world));
    const auto is_machine = [&](ColliderId other) {
      return world.colliders()[other].kind == ColliderKind::machine;
    };
    if (!setup.where.empty() &&
        world.colliders().clearance(machines_.back()->model().collider, touching_m, is_machine)) {
      throw InputError(setup.where + ": '" + setup.name + "' would start inside another machine");
    }
  }
}

std::optional<std::size_t> Fleet::index_of(std::string_view name) const {
  for (std::size_t index = 0; index < machines_.size(); ++index) {
    if (machines_[index]->name() == name) return index;
  }
  return std::nullopt;
}

const Machine* Fleet::find(std::string_view name) const {
  const std::optional<std::size_t> index = index_of(name);
  return index ? machines_[*index].get() : nullptr;
}

const Machine* Fleet::loader_of(const Machine& carrier) const {
  return find(loaders_[*index_of(carrier.name())]);
}

void Fleet::drive(std::span<const Controls> controls) {
  for (std::size_t index = 0; index < machines_.size(); ++index) {
    const std::optional<std::size_t> loader = index_of(loaders_[index]);
    Machine& machine = *machines_[index];
    const bool drives_itself = machine.model().levers.empty() && machine.is_operating();
    machine.drive(controls[index],
                  {.horn = loader && controls[*loader].horn,
                   .blocked = drives_itself && is_way_blocked(machine, {}, machines_, *world_)});
  }
}

void Fleet::follow() {
  for (const std::unique_ptr<Machine>& machine : machines_) machine->follow();
  notice_loaders();
}

void Fleet::notice_loaders() {
  for (std::size_t index = 0; index < machines_.size(); ++index) {
    if (!machines_[index]->in_place()) continue;
    for (const std::unique_ptr<Machine>& other : machines_) {
      if (other->model().tool && is_over_bed(*other, *machines_[index])) {
        loaders_[index] = other->name();
      }
    }
  }
}

void Fleet::add_channels(Channels& channels) const {
  for (const std::unique_ptr<Machine>& machine : machines_) machine->add_channels(channels);
}

void Fleet::describe(Scene& scene) const {
  for (const std::unique_ptr<Machine>& machine : machines_) {
    scene.machines.emplace_back(machine->shape()).name = machine->name();
  }
}

void Fleet::describe(Frame& frame) const {
  for (const std::unique_ptr<Machine>& machine : machines_)
    frame.machines.push_back(machine->pose());
}

}  // namespace berm
