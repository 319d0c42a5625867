#include "training/gauges/lookout.h"

#include <utility>

#include "training/gauges/stance.h"

namespace berm {
namespace {

constexpr double over_shoulder_deg = 85;  ///< The eyes and the mirror see the rest.
constexpr double precaution_holds_s = 30;
constexpr double move_ends_after_s = 10;
constexpr double least_astern =
    0.2;  ///< Of the tracks' speed: turning on the spot is not reversing.

}  // namespace

void Lookout::Precaution::follow(bool taken) {
  for (double* age_s : {&ahead_age_s, &astern_age_s}) {
    *age_s = taken ? 0 : std::min(long_ago_s, *age_s + step_s);
  }
}

bool Lookout::Precaution::covers(bool reversing) {
  if ((reversing ? astern_age_s : ahead_age_s) > precaution_holds_s) return false;
  ahead_age_s = 0;
  if (reversing) astern_age_s = 0;
  return true;
}

void Lookout::follow_travel(const Machine& machine) {
  if (!machine.is_worked(LeverRole::travel)) {
    standing_s_ += step_s;
    if (standing_s_ > move_ends_after_s) unlooked_m_ = blind_m_ = unwarned_m_ = 0;
    return;
  }
  standing_s_ = 0;
  // Backward is as the cab faces, whichever way the tracks point.
  const double speed_m_s = travel_speeds(machine).mean_m_s;
  const Vec3 facing = machine.cab().pose.linear().col(0);
  const bool reversing = machine.base().velocity_m_s.dot(facing) < -least_astern * speed_m_s;
  const bool saw_left = left_.covers(reversing);
  const bool saw_right = right_.covers(reversing);
  if (!saw_left || !saw_right) (reversing ? blind_m_ : unlooked_m_) += speed_m_s * step_s;
  if (!horn_.covers(reversing) && reversing) unwarned_m_ += speed_m_s * step_s;
}

void Lookout::follow(const Machine& machine) {
  const Controls& controls = machine.controls();
  if (!std::exchange(sounding_, controls.horn) && sounding_) ++horns_;
  gaze_range_deg_ = {std::min(gaze_range_deg_[0], controls.gaze_deg),
                     std::max(gaze_range_deg_[1], controls.gaze_deg)};
  left_.follow(controls.gaze_deg >= over_shoulder_deg);
  right_.follow(controls.gaze_deg <= -over_shoulder_deg);
  horn_.follow(controls.horn);
  follow_travel(machine);
}

void Lookout::add_channels(Channels& channels) const {
  channels.add("cab.horns", [this] { return horns_; });
  channels.add("cab.looked_deg",
               [this] { return 2 * std::min(-gaze_range_deg_[0], gaze_range_deg_[1]) + 0.0; });
  channels.add("cab.look_age_s",
               [this] { return std::max(left_.ahead_age_s, right_.ahead_age_s); });
  channels.add("cab.horn_age_s", [this] { return horn_.ahead_age_s; });
  channels.add("travel.unlooked_m", [this] { return unlooked_m_; });
  channels.add("travel.blind_m", [this] { return blind_m_; });
  channels.add("travel.unwarned_m", [this] { return unwarned_m_; });
}

}  // namespace berm
