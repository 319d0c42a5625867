#include "vehicles/kinds/truck/truck.h"

#include <algorithm>

#include "sim/core/portable_math.h"
#include "sim/world/snapshot.h"
#include "vehicles/kinds/truck/truck_events.h"
#include "vehicles/running_gear/footing.h"
#include "vehicles/running_gear/tyre.h"

namespace berm {
namespace {

constexpr double laden_settling_m = 0.07;  ///< On Earth, were the payload shared by every wheel.
constexpr double suspension_damping_s = 0.06;
constexpr double wheel_travel_m = 0.2;
constexpr double bump_stop_gain = 10;
constexpr double fastest_sinking_m_s = 0.3;
constexpr double steepest_climb = 0.7;
constexpr double forward_m_s = 3;
constexpr double reverse_m_s = 2;
constexpr double acceleration_g = 0.08;
constexpr double emergency_stop_g = 0.4;
constexpr double there_m = 0.03;
constexpr double least_payload = 0.05;  ///< With less, the driver takes no notice of the horn.
constexpr double most_steering_rad = radians(30);
constexpr double steering_ahead_m = 4;

double tandem_x_m(const TruckSpec& spec) { return (spec.axles_x_m()[1] + spec.axles_x_m()[2]) / 2; }

std::vector<Solid> truck_solids(const TruckSpec& spec, const TruckShape& shape, Link body) {
  const Vec3 inner_m(spec.bed_m.x() / 2, spec.bed_m.y() / 2, spec.bed_m.z());
  const Vec3 outer_m = inner_m + 2 * shape.bed.plate_m * Vec3(1, 1, 0);
  const Box whole_m(Vec3(-outer_m.x(), -outer_m.y(), 0), outer_m);
  const Box floor_m(Vec3(-outer_m.x(), -outer_m.y(), shape.chassis_m.min().z()),
                    Vec3(outer_m.x(), outer_m.y(), 0));
  std::vector<Solid> solids{{"cab", body, convex_box(shape.cab_m)},
                            {"chassis", body, convex_box(shape.chassis_m), Duty::handling}};
  const auto add_to_bed = [&](const Box& plate_m) {
    solids.push_back({"bed", body, convex_box(plate_m), Duty::handling});
    solids.back().meets = Meets::ground;
  };
  add_to_bed(floor_m);
  for (const int axis : {0, 1}) {
    Box near_m = whole_m;
    Box far_m = whole_m;
    near_m.max()[axis] = -inner_m[axis];
    far_m.min()[axis] = inner_m[axis];
    add_to_bed(near_m);
    add_to_bed(far_m);
  }
  return solids;
}

Solid wheel_solid(const TruckShape& shape, Link body, const Vec3& hub_m) {
  constexpr int sides = 12;
  std::vector<Vec2> profile_m;
  profile_m.reserve(sides);
  for (int side = 0; side < sides; ++side) {
    profile_m.emplace_back(Vec2(hub_m.x(), hub_m.z()) +
                           shape.wheel_radius_m * heading_vector(2 * pi * side / sides));
  }
  const double half_m = shape.wheel_width_m / 2;
  return {.name = "wheel",
          .link = body,
          .shape = convex_prism(profile_m, hub_m.y() - half_m, hub_m.y() + half_m),
          .duty = Duty::handling,
          .sole_m = shape.wheel_radius_m};
}

}  // namespace

Truck::Truck(std::string name, const TruckSpec& spec, World& world)
    : Machine(std::move(name), world),
      spec_(spec),
      shape_(spec.shape(world.ground().grid().cell_m)),
      errand_(spec.arrives ? Errand::reversing : Errand::waiting) {
  // Empty, the steered axle carries half the weight.
  const double weight_n = spec.mass_kg * world.site().gravity_m_s2;
  std::vector<Vec2> feet_m;
  for (const double x_m : spec.axles_x_m()) {
    for (const double side : {1.0, -1.0}) {
      const bool steered = x_m == spec.axles_x_m().front();
      feet_m.emplace_back(x_m, side * (spec.bed_m.y() - shape_.wheel_width_m) / 2);
      wheels_.push_back({at_height(feet_m.back(), shape_.wheel_radius_m - spec.floor_z_m),
                         weight_n / (steered ? 4 : 8), steered});
    }
  }
  const double heading = radians(spec.heading_deg);
  const Vec2 at_m = spec.at_m + heading_vector(heading) * (spec.arrives ? spec.haul_m : 0);
  const Vec3 centre_m((spec.axles_x_m().front() + tandem_x_m(spec)) / 2, 0, -spec.floor_z_m / 8);
  body_ = world.bodies().add(
      box_inertia(spec.mass_kg, centre_m, shape_.chassis_m.merged(shape_.cab_m).sizes()),
      stand_on(world.ground(), at_m, heading, feet_m) * Eigen::Translation3d(0, 0, spec.floor_z_m));
  std::vector<Solid> solids = truck_solids(spec, shape_, body_);
  for (const Wheel& wheel : wheels_) solids.push_back(wheel_solid(shape_, body_, wheel.hub_m));
  const ColliderId collider = world.attach_solids(this->name(), std::move(solids));
  bed_ = &world.attach_bed(shape_.bed, shape_.load_grid, body_);
  set_model(make_model(collider));
  feel_the_road();
}

MachineModel Truck::make_model(ColliderId collider) const {
  const Box whole_m = shape_.chassis_m.merged(shape_.cab_m);
  std::vector<Vec3> feet_m;
  feet_m.reserve(wheels_.size());
  for (const Wheel& wheel : wheels_) feet_m.push_back(resting_tread_m(Pose::Identity(), wheel));
  return {.levers = {},
          .mass_kg = spec_.mass_kg,
          .reach_m = whole_m.max().norm(),
          .collider = collider,
          .base = body_,
          .outline_m = {Vec2(whole_m.min().head<2>()), Vec2(whole_m.max().head<2>())},
          .feet_m = feet_m,
          .cab = {body_, shape_.cab_m},
          .tool = {},
          .bed = {{body_, spec_.bed_m, spec_.payload_kg, bed_}}};
}

void Truck::transfer(cereal::BinaryOutputArchive& archive) { transfer_state(archive); }
void Truck::transfer(cereal::BinaryInputArchive& archive) { transfer_state(archive); }

double Truck::way_left_m() const {
  if (errand_ == Errand::waiting) return 0;
  const Vec2 at_m = (base().pose * Vec3(0, 0, -spec_.floor_z_m)).head<2>();
  const double out_m = (at_m - spec_.at_m).dot(heading_vector(radians(spec_.heading_deg)));
  return errand_ == Errand::leaving ? spec_.haul_m - out_m : out_m;
}

double Truck::wanted_pace_m_s() const {
  const double change_m_s2 = acceleration_g * world().site().gravity_m_s2;
  const double stoppable_m_s = std::sqrt(change_m_s2 * std::max(0.0, way_left_m()));
  return errand_ == Errand::leaving ? std::min(forward_m_s, stoppable_m_s)
                                    : -std::min(reverse_m_s, stoppable_m_s);
}

Motion Truck::meant_motion(const Levers& /*levers*/, Link /*link*/) const {
  return {base().pose, wanted_pace_m_s() * base().pose.linear().col(0), Vec3::Zero()};
}

void Truck::run_errand(const Signals& signals) {
  const Vec3 at_m = base().pose * Vec3(0, 0, -spec_.floor_z_m);
  if (errand_ == Errand::waiting && signals.horn && payload() > least_payload) {
    errand_ = Errand::leaving;
    log(truck_leaves, "", at_m);
  }
  const double change_m_s =
      (signals.blocked ? emergency_stop_g : acceleration_g) * world().site().gravity_m_s2 * step_s;
  const double wanted_m_s = signals.blocked ? 0 : wanted_pace_m_s();
  pace_m_s_ += std::clamp(wanted_m_s - pace_m_s_, -change_m_s, change_m_s);
  if (errand_ == Errand::waiting || way_left_m() > there_m) return;

  if (errand_ == Errand::leaving) {
    ++loads_;
    bed_->haul_away();
    errand_ = Errand::reversing;
  } else {
    errand_ = Errand::waiting;
    log(truck_arrives, "", at_m);
  }
}

/// Pure pursuit of the line through its place, by the rear axles.
double Truck::steering_rad() const {
  if (errand_ == Errand::waiting) return 0;
  const Pose body = base().pose;
  const Vec2 line = heading_vector(radians(spec_.heading_deg));
  const Vec2 rear_m = (body * Vec3(tandem_x_m(spec_), 0, 0)).head<2>();
  const double along_m =
      (rear_m - spec_.at_m).dot(line) + (errand_ == Errand::leaving ? 1 : -1) * steering_ahead_m;
  const Vec2 aim_m = spec_.at_m + along_m * line - rear_m;
  const double curvature =
      2 * aim_m.dot(heading_vector(heading_rad(body) + pi / 2)) / aim_m.squaredNorm();
  return std::clamp(portable::atan(curvature * (spec_.axles_x_m().front() - tandem_x_m(spec_))),
                    -most_steering_rad, most_steering_rad);
}

Vec3 Truck::resting_tread_m(const Pose& body, const Wheel& wheel) const {
  return body * (wheel.hub_m - Vec3(0, 0, shape_.wheel_radius_m));
}

double Truck::compression_m(const Pose& body, const Wheel& wheel) const {
  return wheel.road_z_m - resting_tread_m(body, wheel).z();
}

/// A wheel climbs only as it rolls, so soil spilt around it does not lift it.
void Truck::feel_the_road() {
  const Motion body = base();
  const double climb_m = steepest_climb * body.velocity_m_s.head<2>().norm() * step_s;
  for (Wheel& wheel : wheels_) {
    wheel.road_z_m =
        std::min(world().ground().height_at(resting_tread_m(body.pose, wheel).head<2>()),
                 wheel.road_z_m + climb_m);
  }
}

void Truck::stand_on_wheel(const Wheel& wheel) {
  Bodies& bodies = world().bodies();
  const Pose body = base().pose;
  const double travel_m = compression_m(body, wheel);
  const double spring_n_m = spec_.payload_kg * earth_gravity_m_s2 /
                            (laden_settling_m * static_cast<double>(wheels_.size()));
  const double bump_m = std::clamp(travel_m - wheel_travel_m, 0.0, wheel_travel_m / 2);
  const double load_n =
      wheel.empty_n + spring_n_m * (std::min(travel_m, wheel_travel_m) + bump_stop_gain * bump_m);
  if (load_n <= 0 || body(2, 2) <= 0) return;

  const Vec3 up = body.linear().col(2);
  const Vec3 tread_m = body * wheel.hub_m + (travel_m - shape_.wheel_radius_m) * up;
  const double radius_m = shape_.wheel_radius_m;
  const std::array<Vec2, 4> patch_m{{{radius_m, 0}, {-radius_m, 0}, {0, radius_m}, {0, -radius_m}}};
  const double heading = heading_rad(body) + (wheel.steered ? steering_rad() : 0);
  const Tyre::Hold hold =
      Tyre(radius_m, shape_.wheel_width_m)
          .bear_on(world().ground(), tread_m, heading, load_n,
                   (fastest_sinking_m_s + steepest_climb * base().velocity_m_s.head<2>().norm()) *
                       step_s);
  const Pose road = stand_on(world().ground(), tread_m.head<2>(), heading, patch_m);
  const double give =
      1 / (spring_n_m * (bump_m > 0 ? bump_stop_gain : 1) * (step_s + suspension_damping_s));
  bodies.constrain({.link = body_,
                    .point_m = tread_m,
                    .direction = road.linear().col(2),
                    .speed_m_s = load_n * give,
                    .give_m_s_per_n = give,
                    .guess_n = load_n});
  for (const int axis : {0, 1}) {
    bodies.constrain({.link = body_,
                      .point_m = tread_m,
                      .direction = road.linear().col(axis),
                      .speed_m_s = axis == 0 && !hold.bogged ? pace_m_s_ : 0,
                      .min_n = -hold.grip_n,
                      .max_n = hold.grip_n});
  }
  world().weigh_on_bank(tread_m, load_n);
}

void Truck::actuate(const Signals& signals) {
  run_errand(signals);
  feel_the_road();
  for (const Wheel& wheel : wheels_) stand_on_wheel(wheel);
  rolled_m_ += pace_m_s_ * step_s;
}

void Truck::add_own_channels(Channels& channels) const {
  channels.add("load_kg", [this] { return kilograms(bed_->load_g()); });
  channels.add("payload", [this] { return payload(); });
  const auto centre_m = [this] {
    return bed_->load_g() > 0 ? bed_->load_centre_m() : Vec3::Zero();
  };
  channels.add("load_x_m", [centre_m] { return centre_m().x(); });
  channels.add("load_y_m", [centre_m] { return centre_m().y(); });
  channels.add("hauled_kg", [this] { return kilograms(bed_->hauled_g()); });
  channels.add("loads", [this] { return loads_; });
  channels.add("in_place", [this] { return in_place() ? 1 : 0; });
  channels.add("speed_m_s",
               [this] { return base().velocity_m_s.dot(base().pose.linear().col(0)); });
  channels.add_vector("", "_m", [this] { return Vec3(base().pose.translation()); });
}

Pose Truck::wheel_pose(const Pose& body, const Wheel& wheel) const {
  const double travel_m = std::clamp(compression_m(body, wheel), -wheel_travel_m, wheel_travel_m);
  return body * Eigen::Translation3d(wheel.hub_m + Vec3(0, 0, travel_m)) *
         rotation_3d(wheel.steered ? steering_rad() : 0, Vec3::UnitZ()) *
         rotation_3d(rolled_m_ / shape_.wheel_radius_m, Vec3::UnitY());
}

}  // namespace berm
