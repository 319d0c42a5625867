#include "render/sky/changing_light.h"

#include "sim/core/smooth_step.h"

namespace berm {
namespace {

struct LightChange {
  Daylight from{};
  Daylight to;
  Step start = 0;

  [[nodiscard]] Daylight at(Step step) const {
    const double share = smooth_step(0, light_change_s, seconds(step - start));
    if (start == 0 || share >= 1) return to;
    const Eigen::AngleAxisd whole(Eigen::Quaterniond::FromTwoVectors(from.to_sun, to.to_sun));
    return {Eigen::AngleAxisd(share * whole.angle(), whole.axis()) * from.to_sun,
            from.visibility_m * std::pow(to.visibility_m / from.visibility_m, share)};
  }
};

}  // namespace

Daylight daylight_at(const Sky& sky, const EventLog& events, Step step) {
  EventLog so_far;
  LightChange change{.to = daylight_after(sky, so_far)};
  for (const Event& event : events) {
    if (event.kind != "light" && event.kind != "visibility") continue;
    so_far.push_back(event);
    change = {change.at(event.step), daylight_after(sky, so_far), event.step};
  }
  return change.at(step);
}

}  // namespace berm
