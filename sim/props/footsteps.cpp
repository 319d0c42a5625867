#include "sim/props/footsteps.h"

#include "sim/core/smooth_step.h"
#include "sim/core/units.h"

namespace berm {
namespace {

/// A cadence of 113 steps a minute, as at an easy walk.
constexpr double pace_s = 0.53;
constexpr double longest_trail_m = 0.33;
constexpr double longest_stride_m = 0.76;

Vec2 place_of_foot_m(const Pose& body, int foot) {
  constexpr double half_stance_m = 0.1;
  return (body * Vec3(0, foot == 0 ? half_stance_m : -half_stance_m, 0)).head<2>();
}

double facing_of_rad(const Pose& body) { return bearing_rad(body.linear().col(0).head<2>()); }

}  // namespace

void Footsteps::stand(const Pose& body) {
  *this = {};
  body_m_ = body.translation().head<2>();
  at_m_ = {place_of_foot_m(body, 0), place_of_foot_m(body, 1)};
  heading_rad_.fill(facing_of_rad(body));
}

void Footsteps::follow(const Pose& body) {
  constexpr double at_ease_within_m = 0.015;
  const Vec2 velocity_m_s = (body.translation().head<2>() - body_m_) / step_s;
  body_m_ = body.translation().head<2>();
  const auto trail_m = [&](int foot) -> Vec2 { return place_of_foot_m(body, foot) - at_m_[foot]; };
  if (swung_ >= 1) {
    const double astray_m = std::max(trail_m(0).norm(), trail_m(1).norm());
    if (astray_m < at_ease_within_m) return;
    swinging_ = 1 - swinging_;
    swung_ = 0;
    lift_m_ = std::min(0.03 + 0.25 * astray_m, 0.09);
  }

  // The swing must be over before the body has left the other foot too far behind.
  double left_s = (1 - swung_) * pace_s;
  if (const double speed_m_s = velocity_m_s.norm(); speed_m_s > 0) {
    const double room_m = longest_trail_m - trail_m(1 - swinging_).dot(velocity_m_s) / speed_m_s;
    left_s = std::min(left_s, std::max(room_m / speed_m_s, left_s / 3));
  }
  const double before = smooth_step(0, 1, swung_);
  swung_ = left_s <= step_s ? 1 : swung_ + (1 - swung_) * step_s / left_s;
  const double share = swung_ >= 1 ? 1 : (smooth_step(0, 1, swung_) - before) / (1 - before);
  at_m_[swinging_] += share * (trail_m(swinging_) + velocity_m_s * (left_s + pace_s / 2));
  // A sudden turn would otherwise leave the legs further apart than anyone walks.
  const Vec2 apart_m = at_m_[swinging_] - at_m_[1 - swinging_];
  if (apart_m.norm() > longest_stride_m)
    at_m_[swinging_] = at_m_[1 - swinging_] + longest_stride_m * apart_m.normalized();
  heading_rad_[swinging_] +=
      share * std::remainder(facing_of_rad(body) - heading_rad_[swinging_], 2 * pi);
}

Feet Footsteps::feet(const Ground& ground) const {
  const auto foot = [&](int which) -> Pose {
    const double lifted_m = which == swinging_ ? 4 * swung_ * (1 - swung_) * lift_m_ : 0;
    const Vec2& at_m = at_m_[which];
    return Eigen::Translation3d(at_height(at_m, ground.height_at(at_m) + lifted_m)) *
           rotation_3d(heading_rad_[which], Vec3::UnitZ());
  };
  return {foot(0), foot(1)};
}

}  // namespace berm
