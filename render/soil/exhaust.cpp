#include "render/soil/exhaust.h"

#include "sim/core/channels.h"
#include "sim/core/smooth_step.h"

namespace berm {

void add_exhaust(Mesh<Speck>& specks, const Scene& scene, const Frame& frame, Quality quality) {
  constexpr double life_s = 1.3;
  constexpr double running_rpm = 300;
  const auto puffs = by_quality<std::uint64_t>(quality, 7, 20, 32);
  for (const PosedMachine& machine : machines_of(scene, frame)) {
    const auto channel = [&](const char* name) {
      const auto index = find_channel(scene.channel_names, machine.shape.channel(name));
      return index && *index < frame.channels.size() ? frame.channels[*index] : 0;
    };
    if (machine.shape.exhausts.empty() || channel("engine.speed_rpm") < running_rpm) continue;
    const double load = std::clamp(channel("engine.load"), 0.0, 1.0);
    const double size = std::sqrt(machine.shape.reach_m / 10);
    for (const PartPoint& outlet : machine.shape.exhausts) {
      for (std::uint64_t puff = 0; puff < puffs; ++puff) {
        const double turns =
            seconds(frame.step) / life_s + static_cast<double>(puff) / static_cast<double>(puffs);
        const double age = turns - std::floor(turns);
        const std::uint64_t key = random_bits(puff, static_cast<std::uint64_t>(turns));
        // The jet slows as it mixes, and the breeze takes it.
        const Vec3 moved_m = size * (0.7 + 0.8 * load) * age * (2 - age) * Vec3::UnitZ() +
                             2.5 * life_s * square(age) * breeze_m_s;
        const double radius_m = size * (0.09 + 0.42 * age);
        const double thickness = (0.5 + 7 * square(load)) / static_cast<double>(puffs);
        specks.sprite({.at_m = (machine.pose.locate(outlet) + moved_m).cast<float>() +
                               static_cast<float>(0.12 * age) * random_offset(key, 0),
                       .radius_m = static_cast<float>(radius_m),
                       .trail_m = {0, 0, static_cast<float>(0.1 * size * (1 - age))},
                       .opacity = static_cast<float>(std::min(thickness, 0.6) *
                                                     smooth_step(0, 0.04, age) * square(1 - age)),
                       .kind = Speck::smoke,
                       .lot = random_share(key, 0),
                       .soot = static_cast<float>(load)});
      }
    }
  }
}

}  // namespace berm
