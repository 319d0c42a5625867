#include "vehicles/hydraulics/hydraulics.h"
#include "vehicles/model/machine.h"
#include "vehicles/rigging/sling.h"
#include "vehicles/running_gear/footing.h"

namespace berm {
namespace {

void add_base_channels(const Machine* machine, Channels& channels) {
  const auto base = [machine] { return machine->base().pose; };
  channels.add_vector("base.", "_m", [base] { return Vec3(base().translation()); });
  channels.add("base.heading_deg", [base] { return degrees(heading_rad(base())); });
  channels.add("base.pitch_deg", [base] { return degrees(pitch_rad(base())); });
  channels.add("base.roll_deg", [base] { return degrees(roll_rad(base())); });
  channels.add("base.tilt_deg", [base] { return degrees(tilt_rad(base())); });
  channels.add("base.speed_m_s", [machine] { return machine->base().velocity_m_s.norm(); });
}

void add_control_channels(const Machine* machine, Channels& channels) {
  const Controls* controls = &machine->controls();
  for (LeverIndex lever = 0; lever < machine->model().levers.size(); ++lever) {
    channels.add("lever." + machine->model().levers[lever].name,
                 [=] { return controls->levers[lever]; });
  }
  channels.add("horn", [controls] { return controls->horn ? 1 : 0; });
  channels.add("hydraulics.unlocked", [controls] { return controls->unlocked ? 1 : 0; });
  channels.add("cab.belt", [controls] { return controls->belt ? 1 : 0; });
  channels.add("cab.gaze_deg", [controls] { return controls->gaze_deg; });
  channels.add("engine.key", [controls] { return controls->key_on ? 1 : 0; });
  channels.add("engine.throttle", [controls] { return controls->throttle; });
}

void add_engine_channels(const Engine* engine, Channels& channels) {
  channels.add("engine.speed_rpm", [engine] { return engine->speed_rpm(); });
  channels.add("engine.load", [engine] { return engine->load(); });
  channels.add("engine.power_w", [engine] { return engine->power_w(); });
  channels.add("engine.fuel_l", [engine] { return engine->fuel_used_l(); });
}

}  // namespace

void Machine::add_channels(Channels& channels) const {
  channels.set_prefix(name_.empty() ? "" : name_ + ".");
  if (model_.tool) channels.add_vector("tip.", "_m", [this] { return tip_m(); });
  add_base_channels(this, channels);
  channels.add("ground.safety_factor", [this] {
    constexpr double near_m = 3;
    const Vec2 middle_m = (base().pose * at_height(model_.outline_m.center(), 0)).head<2>();
    return world().least_safety_factor(middle_m, model_.outline_m.diagonal().norm() / 2 + near_m);
  });
  if (!model_.levers.empty()) add_control_channels(this, channels);
  if (model_.hydraulics != nullptr) model_.hydraulics->add_channels(channels);
  if (model_.engine != nullptr) add_engine_channels(model_.engine, channels);
  if (const Sling* sling = model_.sling) {
    channels.add("sling.hooked", [sling] { return sling->load() ? 1 : 0; });
    channels.add("sling.tension_n", [sling] { return sling->tension_n(); });
  }
  if (model_.bed) {
    channels.add("bed.load_kg", [this] { return kilograms(model_.bed->bed->load_g()); });
  }
  add_own_channels(channels);
  channels.set_prefix("");
}

}  // namespace berm
