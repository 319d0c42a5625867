#include <string>

#include "vehicles/kinds/excavator/excavator.h"

namespace berm {

void Excavator::add_own_channels(Channels& channels) const {
  for (const Function joint :
       {Function::swing, Function::boom, Function::stick, Function::bucket}) {
    const double sense = joint == Function::swing || joint == Function::boom ? 1 : -1;
    channels.add(std::string(name_of(joint)) + ".angle_deg",
                 [=, this] { return sense * degrees(angle_rad(joint)); });
  }
  channels.add("swing.speed_rpm", [this] { return rate_rad_s(Function::swing) / rad_s_per_rpm; });
  channels.add("bucket.load_kg", [this] { return kilograms(bucket_->load_g()); });
  channels.add("bucket.fill", [this] { return fill(); });
  channels.add_vector("bucket.force_", "_n", [this] { return Vec3(bucket_->soil_force_n()); });
  channels.add("lift.ratio", [this] { return lift_ratio(); });
  channels.add("left_track.load_n", [this] { return tracks_[0].load_n(); });
  channels.add("right_track.load_n", [this] { return tracks_[1].load_n(); });
}

}  // namespace berm
