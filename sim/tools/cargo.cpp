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

bool Cargo::is_undisturbed() const {
  const Vec3& felt_m_s2 = tool_->plating().reaction().felt_gravity_m_s2();
  return !tool_->is_near_ground() &&
         (felt_m_s2 - gravity_m_s2_).norm() < tolerated_change * gravity_m_s2_.norm();
}

bool Cargo::is_left_alone(const GrainSet& grains) const {
  std::size_t own = 0;
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    if (grains.tags[grain].sleeps_in == number_) {
      ++own;
    } else if (tool_->holds_up(grains.at_m(grain))) {
      return false;
    }
  }
  return own == riders_;
}

bool Cargo::lies_still(const GrainSet& grains) const {
  if (tool_->load_g() == 0 || !is_undisturbed()) return false;
  const GrainFrame frame(tool_->plating().sweep(), grains);
  const auto quiet_m_s = static_cast<float>(gravity_m_s2_.norm() * quiet_fall_s);
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    if (!tool_->holds_up(grains.at_m(grain))) continue;
    const std::uint8_t sleeps_in = grains.tags[grain].sleeps_in;
    const Vec3f local_m = frame.local_at_end(grains.places[grain].xyz());
    const Vec3f slip_m_s = grains.speeds[grain].xyz() - frame.velocity_at(local_m);
    if (slip_m_s.norm() >= quiet_m_s || (sleeps_in != 0 && sleeps_in != number_)) return false;
  }
  return true;
}

void Cargo::wake(GrainSet& grains) {
  if (riders_ == 0) return;
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    // The bottom of a load that was never hidden sleeps on.
    const bool deep = !hidden_ && grains.speeds[grain].w <= pinned;
    if (grains.tags[grain].sleeps_in == number_ && !deep) grains.wake(grain);
  }
  riders_ = 0;
  quiet_steps_ = 0;
  hidden_ = false;
  places_m_.clear();
}

void Cargo::check(GrainSet& grains, bool may_sleep) {
  carrying_ = may_sleep && !tool_->is_cutting() && tool_->load_g() > 0;
  if (riders_ > 0 && !(carrying_ && is_undisturbed() && is_left_alone(grains))) wake(grains);
  if (!carrying_) deep_.wake(grains);
  tool_->plating().set_riding(sleepers() > 0);
}

void Cargo::ride(GrainSet& grains) {
  if (riders_ == 0) return;
  const GrainFrame frame(tool_->plating().sweep(), grains);
  if (places_m_.size() != grains.size()) {
    places_m_.clear();
    for (const Record& place : grains.places)
      places_m_.push_back(frame.local_at_start(place.xyz()));
  }
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    if (grains.tags[grain].sleeps_in != number_) continue;
    const Vec3f& local_m = places_m_[grain];
    grains.places[grain] = Record::of(frame.from_local_at_end(local_m), grains.places[grain].w);
    grains.speeds[grain] = Record::of(frame.velocity_at(local_m), grains.speeds[grain].w);
  }
}

void Cargo::carry(GrainSet& grains) {
  if (riders_ == 0) {
    if (carrying_) deep_.carry(grains, tool_->plating());
    return;
  }
  hidden_ = true;
  deep_.forget();
  places_m_.clear();
  const GrainFrame frame(tool_->plating().sweep(), grains);
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    if (grains.tags[grain].sleeps_in != number_) continue;
    const Vec3f local_m = frame.local_at_start(grains.places[grain].xyz());
    grains.speeds[grain] = Record::of(frame.velocity_at(local_m), hidden);
  }
}

void Cargo::watch(GrainSet& grains, std::span<const std::uint16_t> holders) {
  if (riders_ > 0) return;
  if (carrying_) deep_.watch(grains, tool_->plating(), holders);
  if (!carrying_ || !lies_still(grains)) {
    quiet_steps_ = 0;
    gravity_m_s2_ = tool_->plating().reaction().felt_gravity_m_s2();
    return;
  }
  if (++quiet_steps_ < steps_to_sleep) return;
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    std::uint8_t& sleeps_in = grains.tags[grain].sleeps_in;
    if (tool_->holds_up(grains.at_m(grain))) sleeps_in = number_;
    if (sleeps_in == number_) ++riders_;
  }
}

}  // namespace berm
