#include "render/machines/excavator_figure.h"

#include "render/cameras/camera.h"
#include "render/machines/arm.h"
#include "render/machines/bucket.h"
#include "render/machines/cab.h"
#include "render/machines/cab_interior.h"
#include "render/machines/house.h"
#include "render/props/person.h"
#include "sim/core/channels.h"

namespace berm {
namespace {

using Role = Workshop::Role;

void add_house_with_cab(Model& model, const ExcavatorShape& shape) {
  add_house(model, shape);
  add_cab(model, shape);
}

void add_operator(Model& model, const HouseShape& house) {
  model.placed(moved(house.eye_m), [&] { add_seated_person(model); });
}

void add_operators_legs(Model& model, const HouseShape& house) {
  model.placed(moved(house.eye_m), [&] { add_seated_legs(model); });
}

/// A chain that hangs in a curve when it is slack.
void add_sling(Model& model, const SlingPose& sling, const Pose& to_house) {
  const Vec3 span_m = sling.eye_m - sling.hook_m;
  const double sag_m = std::sqrt(std::max(square(sling.length_m) - span_m.squaredNorm(), 0.0)) / 2;
  const Vec3 middle_m = sling.hook_m + span_m / 2 + Vec3(0.01, 0, -sag_m);
  model.in(paints::orange)
      .tube({to_house * sling.hook_m, to_house * middle_m, to_house * sling.eye_m}, 0.02,
            sling.length_m);
}

}  // namespace

ExcavatorFigure::ExcavatorFigure(const Scene& scene, Workshop& workshop)
    : shape_(*scene.excavator),
      blank_(workshop.model()),
      chain_(shape_.undercarriage, blank_),
      undercarriage_(workshop.build(Role::near_work, add_undercarriage, shape_.undercarriage)),
      house_(workshop.build(Role::near_work, add_house_with_cab, shape_)),
      interior_(workshop.build(Role::no_shadow, add_cab_interior, shape_.house)),
      operator_(workshop.build(Role::no_shadow, add_operator, shape_.house)),
      legs_(workshop.build(Role::no_shadow, add_operators_legs, shape_.house)),
      forearms_{workshop.build(Role::no_shadow, add_forearm),
                workshop.build(Role::no_shadow, add_forearm)},
      glass_(workshop.build(Role::glass, add_cab_glass, shape_.house)),
      boom_(workshop.build(Role::near_work, add_boom, shape_)),
      stick_(workshop.build(Role::near_work, add_stick, shape_)),
      bucket_(workshop.build(Role::near_work, add_bucket, shape_)),
      idler_(workshop.build(Role::near_work, add_idler, shape_)),
      link_(workshop.build(Role::near_work, add_bucket_link, shape_)),
      hoses_(workshop.add(blank_)),
      boom_ram_(make_ram(workshop, shape_.boom_cylinder)),
      stick_ram_(make_ram(workshop, shape_.stick_cylinder)),
      bucket_ram_(make_ram(workshop, shape_.bucket_cylinder)),
      tracks_{workshop.add(blank_), workshop.add(blank_)} {
  add_levers(scene, workshop);
}

ExcavatorFigure::Ram ExcavatorFigure::make_ram(Workshop& workshop,
                                               const CylinderShape& cylinder) const {
  Model barrels = blank_;
  Model rods = blank_;
  for (int i = 0; i < cylinder.count; ++i) {
    const Eigen::Affine3d aside =
        moved({0, (i - (cylinder.count - 1) / 2.0) * cylinder.spacing_m, 0});
    barrels.placed(aside, [&] { add_barrel(barrels, cylinder, paints::black); });
    rods.placed(aside, [&] { add_piston_rod(rods, cylinder, paints::black); });
  }
  return {workshop.add(barrels), workshop.add(rods)};
}

void ExcavatorFigure::add_levers(const Scene& scene, Workshop& workshop) {
  constexpr double throw_rad = 0.35;
  const auto channel = [&](std::string_view name) {
    return find_channel(scene.channel_names, name);
  };
  const auto joystick = [&] { return workshop.build(Role::no_shadow, add_joystick); };
  const auto travel = [&] { return workshop.build(Role::no_shadow, add_travel_lever); };
  // The ISO pattern: back to pull the stick in or to raise the boom, and left to swing left or
  // curl.
  const Vec2 back_and_left(-throw_rad, -throw_rad);
  const Vec2 forward(throw_rad / 2, 0);
  const HouseShape& house = shape_.house;
  levers_ = {
      {joystick(), joystick_pivot_m(house, 1), channel("lever.stick"), channel("lever.swing"),
       back_and_left},
      {joystick(), joystick_pivot_m(house, -1), channel("lever.boom"), channel("lever.bucket"),
       back_and_left},
      {travel(), travel_lever_pivot_m(house, 1), channel("lever.left_track"), {}, forward},
      {travel(), travel_lever_pivot_m(house, -1), channel("lever.right_track"), {}, forward}};
}

void ExcavatorFigure::update(const Frame& frame, const Vec3& eye_m, bool boom_in_left_hand) {
  const ExcavatorPose& pose = *frame.excavator;
  undercarriage_.place(pose.undercarriage);
  for (Part* part : {&house_, &interior_, &operator_, &legs_, &glass_, &hoses_})
    part->place(pose.house);
  boom_.place(pose.boom);
  stick_.place(pose.stick);
  bucket_.place(pose.bucket);
  idler_.place(pose.idler.pose);
  link_.place(pose.link.pose);
  const auto extend = [](Ram& ram, const Strut& strut) {
    ram.barrel.place(strut.pose);
    ram.rod.place(strut.pose * Eigen::Translation3d(strut.length_m, 0, 0));
  };
  extend(boom_ram_, pose.boom_cylinder);
  extend(stick_ram_, pose.stick_cylinder);
  extend(bucket_ram_, pose.bucket_cylinder);
  run_tracks(pose);
  hang_hoses(pose);

  const auto reading = [&](const std::optional<std::size_t>& channel) {
    return channel ? frame.channels.at(*channel) : 0.0;
  };
  for (std::size_t i = 0; i < levers_.size(); ++i) {
    Lever& lever = levers_[i];
    const auto& forward = levers_[boom_in_left_hand && i < 2 ? 1 - i : i].forward;
    const Pose tilted = Eigen::Translation3d(lever.pivot_m) *
                        Eigen::AngleAxisd(lever.full_rad.x() * reading(forward), Vec3::UnitY()) *
                        Eigen::AngleAxisd(lever.full_rad.y() * reading(lever.right), Vec3::UnitX());
    lever.part.place(pose.house * tilted);
    if (i >= forearms_.size()) continue;
    const Vec3 elbow_m =
        shape_.house.eye_m + seated_elbow_m.cwiseProduct(Vec3(1, i == 0 ? 1 : -1, 1));
    forearms_[i].place(pose.house * Camera::looking(tilted * joystick_grip_m, elbow_m, 0).pose);
  }
  const bool outside = !shape_.house.cab_m.contains(pose.house.inverse() * eye_m);
  operator_.show(outside);
  glass_.show(outside);
  legs_.show(!outside);
  for (Part& forearm : forearms_) forearm.show(!outside);
}

void ExcavatorFigure::run_tracks(const ExcavatorPose& pose) {
  constexpr double least_run_m = 0.002;
  for (std::size_t side = 0; side < tracks_.size(); ++side) {
    const double y_m = (side == 0 ? 0.5 : -0.5) * shape_.undercarriage.gauge_m;
    tracks_[side].place(pose.undercarriage * Eigen::Translation3d(0, y_m, 0));
    const double run_m = least_run_m * std::round(pose.track_run_m[side] / least_run_m);
    if (track_run_m_[side] == run_m) continue;
    track_run_m_[side] = run_m;
    tracks_[side].reshape(chain_.mesh(run_m));
  }
}

void ExcavatorFigure::hang_hoses(const ExcavatorPose& pose) {
  Model hoses = blank_;
  add_hoses(hoses, shape_, pose);
  if (pose.sling) add_sling(hoses, *pose.sling, pose.house.inverse());
  hoses_.reshape(hoses.mesh());
}

}  // namespace berm
