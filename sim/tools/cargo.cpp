#include "sim/tools/cargo.h"

#include "sim/tools/plating.h"

namespace berm {
namespace {

constexpr int steps_to_sleep = 12;
/// A heap at rest stands a turn of about three degrees before it slides.
constexpr double tolerated_change = 0.05;
/// Against the bucket, as the time for which a grain would have to fall.
constexpr double quiet_fall_s = 0.006;

}  // namespace

bool Cargo::is_undisturbed(const Tool& tool) const {
  const Vec3& felt_m_s2 = tool.plating().reaction().felt_gravity_m_s2();
  return !tool.is_near_ground() &&
         (felt_m_s2 - gravity_m_s2_).norm() < tolerated_change * gravity_m_s2_.norm();
}

bool Cargo::carry(GrainSet& grains, const Tool& tool) {
  if (asleep() && (grains.size() != places_m_.size() || !is_undisturbed(tool))) wake();
  if (!asleep()) return false;
  const GrainFrame frame(tool.plating().sweep(), grains);
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    const Vec3f& local_m = places_m_[grain];
    grains.places[grain] = Record::of(frame.from_local_at_end(local_m), grains.places[grain].w);
    grains.speeds[grain] = Record::of(frame.velocity_at(local_m), grains.speeds[grain].w);
  }
  return true;
}

void Cargo::watch(const GrainSet& grains, const Tool& tool) {
  const GrainFrame frame(tool.plating().sweep(), grains);
  const auto quiet_m_s = static_cast<float>(gravity_m_s2_.norm() * quiet_fall_s);
  bool quiet = tool.load_g() > 0 && is_undisturbed(tool);
  for (std::size_t grain = 0; quiet && grain < grains.size(); ++grain) {
    const Vec3f local_m = frame.local_at_end(grains.places[grain].xyz());
    quiet = (grains.speeds[grain].xyz() - frame.velocity_at(local_m)).norm() < quiet_m_s &&
            tool.holds_up(grains.at_m(grain));
  }
  if (!quiet) {
    quiet_steps_ = 0;
    gravity_m_s2_ = tool.plating().reaction().felt_gravity_m_s2();
  } else if (++quiet_steps_ >= steps_to_sleep) {
    for (const Record& place : grains.places) places_m_.push_back(frame.local_at_end(place.xyz()));
  }
}

}  // namespace berm
