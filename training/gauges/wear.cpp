#include "training/gauges/wear.h"

#include "training/gauges/stance.h"
#include "vehicles/model/slung_load.h"
#include "vehicles/powertrain/engine.h"

namespace berm {
namespace {

constexpr double touching_below_m = 0.05;
constexpr double shock_within_s = 0.25;
constexpr double least_blow = 0.1;  ///< Of the machine's weight on Earth.
constexpr double cold_after_s = 600;
constexpr double idling_below = 0.4;  ///< Of the way from idle to working speed.

double load_height_m(const Object& load, const Ground& ground) {
  double least_m = std::numeric_limits<double>::infinity();
  for (const Lobe& lobe : load.shape().lobes) {
    for (const Vec3& end_m : {lobe.from_m, lobe.to_m}) {
      const Vec3 centre_m = load.pose() * end_m;
      const double ground_m = ground.height_at(centre_m.head<2>());
      least_m = std::min(least_m, centre_m.z() - lobe.radius_m - ground_m);
    }
  }
  return least_m;
}

}  // namespace

void Wear::Shock::follow(double height_m, const Vec3& velocity_m_s, bool borne) {
  const bool landing = touching_s > 0 && touching_s < shock_within_s;
  if (height_m > touching_below_m && !landing) {
    *this = {velocity_m_s};
    return;
  }
  touching_s += step_s;
  struck = struck || borne;
  const double speed_m_s = arrival_m_s.norm();
  const double left_m_s = std::clamp(velocity_m_s.dot(arrival_m_s.normalized()), 0.0, speed_m_s);
  lost_m_s = landing && struck ? speed_m_s - left_m_s : 0;
}

Wear::Wear(const Fleet& fleet, const World& world)
    : fleet_(&fleet),
      world_(&world),
      idled_s_(fleet.seat()->model().engine->running() ? 0 : cold_after_s) {}

void Wear::follow() {
  const Machine& machine = *fleet_->seat();
  const Vec3 middle_m = (machine.on_tool(Vec2::Zero()) + machine.tip_m()) / 2;
  const double against_n =
      -machine.model().tool->tool->soil_force_n().dot(bucket_.arrival_m_s.normalized());
  const bool borne = against_n > least_blow * machine.model().mass_kg * earth_gravity_m_s2;
  const double height_m = bucket_height_m(machine, world_->ground());
  // The height is that of its corners, and an edge of the ground can meet it between them.
  bucket_.follow(borne && height_m < machine.model().tool->size_m() / 2 ? 0 : height_m,
                 machine.tool_motion().velocity_at(middle_m), borne);
  if (const Object* slung = slung_load(machine, *world_)) {
    const Object& load = *slung;
    const Vec3 velocity_m_s = world_->bodies().motion(load.link()).velocity_m_s;
    load_height_m_ = load_height_m(load, world_->ground());
    load_speed_m_s_ = velocity_m_s.head<2>().norm();
    load_.follow(load_height_m_, velocity_m_s, true);
  } else {
    load_ = {};
    load_height_m_ = load_speed_m_s_ = 0;
  }
  if (!machine.model().engine->running()) return;
  const EngineSpec& spec = machine.model().engine->spec();
  const bool idling = machine.controls().throttle < idling_below ||
                      machine.model().engine->speed_rpm() <
                          std::lerp(spec.idle_rpm, spec.working_rpm, idling_below);
  idled_s_ = idling ? std::min(cold_after_s, idled_s_ + step_s) : 0;
}

void Wear::add_channels(Channels& channels) const {
  channels.add("bucket.shock_m_s", [this] { return bucket_.lost_m_s; });
  channels.add("sling.shock_m_s", [this] { return load_.lost_m_s; });
  channels.add("sling.height_m", [this] { return load_height_m_; });
  channels.add("sling.speed_m_s", [this] { return load_speed_m_s_; });
  channels.add("collision.speed_m_s",
               [this] { return world_->blow(fleet_->seat()->model().collider).speed_m_s; });
  channels.add("collision.force_n",
               [this] { return world_->blow(fleet_->seat()->model().collider).force_n; });
  channels.add("engine.idled_s", [this] { return idled_s_; });
}

}  // namespace berm
