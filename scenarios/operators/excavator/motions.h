#pragma once

#include "scenarios/operators/excavator/hands.h"
#include "scenarios/operators/excavator/outlook.h"

// The skills that every task draws on.

namespace berm {

/// How far ahead the operator thinks, to allow for the lag of hand, pilot line and oil.
inline constexpr double foresight_s = 0.2;

/// 1 on Earth, and less under weak gravity, where it takes less to throw a load out and where
/// chasing the machine's slow rocking would pump it up.
double tempo(const Outlook& outlook);

/// The fastest swing that can still stop after an angle.
double swing_rate_for(const Outlook& outlook, double angle_rad, double haste = 1);

/// The rate that brings the bucket to a rake.
double rake_rate_for(const Outlook& outlook, double rake_rad);

/// The rates that give a point of the bucket a velocity in the plane while the bucket turns. Boom
/// and stick slow together where one cannot keep up.
Vec3 arm_rates_for(const Outlook& outlook, const Vec2& on_bucket_m, const Vec2& velocity_m_s,
                   double turn_rad_s);

/// Where to bring a point of the bucket.
struct Goal {
  Vec2 on_bucket_m = Vec2::Zero();
  Vec3 at_m = Vec3::Zero();
  double rake_rad = 0;
  double hanging_m = 0;  ///< How far a slung load reaches below the bucket.
  double haste = 1;      ///< Share of the usual speed.
};

/// What is left of the way to a goal.
struct Transit {
  Wish wish;
  double arc_m = 0;
  Vec2 plane_m = Vec2::Zero();
};

/// Carries the bucket through the air, over whatever is in the way. The swing waits for the boom.
Transit transit_to(const Outlook& outlook, const Goal& goal);

}  // namespace berm
