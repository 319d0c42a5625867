#include "render/scene_figures.h"

#include "render/props/objects.h"
#include "sim/frame/looks/person.h"
#include "sim/frame/looks/tool_mesh.h"

namespace berm {

SceneFigures::SceneFigures(const Scene& scene, Workshop& workshop)
    : workshop_(workshop), props_(scene, workshop) {
  using enum Workshop::Role;
  for (const MachineShape& machine : scene.machines) {
    machines_.emplace_back(machine, scene.channel_names, workshop);
  }
  for (const ToolShape& blade : scene.blades)
    blades_.push_back(workshop.build(anywhere, add_tool, blade));
  for (const ObjectShape& object : scene.objects) {
    objects_.push_back(workshop.build(anywhere, add_object, object, objects_.size()));
  }
  for (const Service& service : scene.services) workshop.build(no_shadow, add_service, service);
}

void SceneFigures::update(const Frame& frame, const Vec3& eye_m, const Aids& aids) {
  for (std::size_t i = 0; i < machines_.size(); ++i) {
    machines_[i].set_occupied(frame.seat == i);
    machines_[i].update(frame.machines.at(i), frame.channels, eye_m, aids.sticks_swapped);
  }
  place_workers(frame.workers);
  for (std::size_t i = 0; i < blades_.size(); ++i) blades_[i].place(frame.blades.at(i));
  for (std::size_t i = 0; i < objects_.size(); ++i) objects_[i].place(frame.objects.at(i));
  props_.update(frame);
}

void SceneFigures::place_workers(const std::vector<Pose>& workers) {
  while (workers_.size() < workers.size()) {
    workers_.push_back(workshop_.add(workshop_.model(), Workshop::Role::anywhere));
  }
  for (std::size_t i = 0; i < workers_.size(); ++i) {
    workers_[i].show(i < workers.size());
    if (i >= workers.size()) continue;
    // The stride goes by the ground covered, so the feet do not slide and a frame needs no past.
    Model person = workshop_.model();
    add_walking_person(person, workers[i].translation().dot(workers[i].linear().col(0)));
    workers_[i].reshape(person.mesh());
    workers_[i].place(workers[i]);
  }
}

}  // namespace berm
