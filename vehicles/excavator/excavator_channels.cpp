#include <string>

#include "vehicles/contact/footing.h"
#include "vehicles/excavator/excavator.h"

namespace berm {
namespace {

void add_pose_channels(const Excavator* machine, Channels& channels) {
  channels.add_vector("tip.", "_m", [machine] { return machine->tip_m(); });
  const auto base = [machine] { return machine->undercarriage().pose; };
  channels.add_vector("base.", "_m", [base] { return Vec3(base().translation()); });
  channels.add("base.heading_deg", [base] { return degrees(heading_rad(base())); });
  channels.add("base.pitch_deg", [base] { return degrees(pitch_rad(base())); });
  channels.add("base.roll_deg", [base] { return degrees(roll_rad(base())); });
  channels.add("base.tilt_deg", [base] { return degrees(tilt_rad(base())); });
  channels.add("base.speed_m_s",
               [machine] { return machine->undercarriage().velocity_m_s.norm(); });
  for (const Function joint :
       {Function::swing, Function::boom, Function::stick, Function::bucket}) {
    const double sense = joint == Function::swing || joint == Function::boom ? 1 : -1;
    channels.add(std::string(name_of(joint)) + ".angle_deg",
                 [=] { return sense * degrees(machine->angle_rad(joint)); });
  }
  channels.add("swing.speed_rpm",
               [machine] { return machine->rate_rad_s(Function::swing) / rad_s_per_rpm; });
}

void add_control_channels(const Controls* controls, Channels& channels) {
  for (const Function function : functions) {
    channels.add("lever." + std::string(name_of(function)),
                 [=] { return controls->levers[function]; });
  }
  channels.add("horn", [controls] { return controls->horn ? 1 : 0; });
  channels.add("hydraulics.unlocked", [controls] { return controls->unlocked ? 1 : 0; });
  channels.add("cab.belt", [controls] { return controls->belt ? 1 : 0; });
  channels.add("cab.gaze_deg", [controls] { return controls->gaze_deg; });
  channels.add("engine.key", [controls] { return controls->key_on ? 1 : 0; });
  channels.add("engine.throttle", [controls] { return controls->throttle; });
}

}  // namespace

void Excavator::add_channels(Channels& channels) const {
  add_pose_channels(this, channels);
  add_control_channels(&controls_, channels);
  hydraulics_.add_channels(channels);
  channels.add("engine.speed_rpm", [this] { return engine_.speed_rpm(); });
  channels.add("engine.load", [this] { return engine_.load(); });
  channels.add("engine.power_w", [this] { return engine_.power_w(); });
  channels.add("engine.fuel_l", [this] { return engine_.fuel_used_l(); });
  channels.add("bucket.load_kg", [this] { return kilograms(bucket_->load_g()); });
  channels.add("bucket.fill", [this] { return fill(); });
  channels.add_vector("bucket.force_", "_n", [this] { return Vec3(bucket_->soil_force_n()); });
  channels.add("lift.ratio", [this] { return lift_ratio(); });
  channels.add("sling.hooked", [this] { return sling_.load() ? 1 : 0; });
  channels.add("sling.tension_n", [this] { return sling_.tension_n(); });
  channels.add("left_track.load_n", [this] { return tracks_[0].load_n(); });
  channels.add("right_track.load_n", [this] { return tracks_[1].load_n(); });
}

}  // namespace berm
