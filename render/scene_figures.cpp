#include "render/scene_figures.h"

#include "render/props/objects.h"
#include "sim/frame/looks/tool_mesh.h"

namespace berm {

SceneFigures::SceneFigures(const Scene& scene, Workshop& workshop) : props_(scene, workshop) {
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
  for (std::size_t i = 0; i < blades_.size(); ++i) blades_[i].place(frame.blades.at(i));
  for (std::size_t i = 0; i < objects_.size(); ++i) objects_[i].place(frame.objects.at(i));
  props_.update(frame, eye_m);
}

}  // namespace berm
