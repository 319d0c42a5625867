#include "render/scene_figures.h"

#include "render/machines/bucket.h"
#include "render/machines/truck.h"
#include "render/props/objects.h"
#include "render/props/person.h"

namespace berm {

SceneFigures::SceneFigures(const Scene& scene, Workshop& workshop)
    : scene_(scene), workshop_(workshop), props_(scene, workshop) {
  using enum Workshop::Role;
  if (scene.excavator) excavator_.emplace(scene, workshop);
  if (scene.truck) {
    truck_ = {workshop.build(anywhere, add_truck, *scene.truck),
              workshop.build(glass, add_truck_glass, *scene.truck)};
  }
  for (const ToolShape& blade : scene.blades)
    blades_.push_back(workshop.build(anywhere, add_tool, blade));
  for (const ObjectShape& object : scene.objects) {
    objects_.push_back(workshop.build(anywhere, add_object, object, objects_.size()));
  }
  for (const Service& service : scene.services) workshop.build(no_shadow, add_service, service);
}

void SceneFigures::update(const Frame& frame, const Vec3& eye_m, const Aids& aids) {
  if (excavator_) excavator_->update(frame, eye_m, aids.boom_in_left_hand);
  place_workers(frame.workers);
  place_truck(frame.truck);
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

void SceneFigures::place_truck(const std::optional<TruckPose>& truck) {
  for (Part& part : truck_) {
    part.show(truck.has_value());
    if (truck) part.place(truck->body);
  }
  // Only a frame says how many wheels there are.
  while (truck && wheels_.size() < truck->wheels.size()) {
    wheels_.push_back(
        {workshop_.build(Workshop::Role::anywhere, add_wheel, *scene_.truck),
         workshop_.build(Workshop::Role::near_work, add_wheel_mounting, *scene_.truck)});
  }
  for (std::size_t i = 0; i < wheels_.size(); ++i) {
    wheels_[i].turning.show(truck.has_value());
    wheels_[i].mounting.show(truck.has_value());
    if (!truck) continue;
    const Pose& wheel = truck->wheels.at(i);
    const Vec3 hub_m = truck->body.inverse() * wheel.translation();
    wheels_[i].turning.place(wheel);
    wheels_[i].mounting.place(truck->body * Eigen::Translation3d(hub_m) *
                              Eigen::AngleAxisd(hub_m.y() > 0 ? 0 : pi, Vec3::UnitZ()));
  }
}

}  // namespace berm
