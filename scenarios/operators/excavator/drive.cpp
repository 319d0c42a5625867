#include "scenarios/operators/excavator/drive.h"

#include "vehicles/running_gear/footing.h"

namespace berm {
namespace {

constexpr double parked_within_m = 0.04;
constexpr double facing_within_rad = radians(0.5);
constexpr double slid_off_m = 0.3;
constexpr double steering_until_m = 0.4;
constexpr double turn_first_above_rad = radians(15);
constexpr double travel_gain_per_s = 1.2;
constexpr double turning_gain_per_s = 1.5;
constexpr double travel_foresight_s = 0.35;
constexpr double travelling_clearance = 0.35;  ///< Of the bucket's size.
constexpr double gained_m = 0.2;
constexpr double crest_pace = 0.35;  ///< Of full speed.
constexpr double crest_fall = 0.1;   ///< The change of gradient, along the tracks, that makes one.

double angle_between(double from_rad, double to_rad) {
  return std::remainder(to_rad - from_rad, 2 * pi);
}

/// How much the bucket must rise to be clear of what is around it.
double lift_needed_m(const Outlook& outlook) {
  const Vec3 pivot_m = outlook.machine().on_tool(Vec2::Zero());
  double top_m = -std::numeric_limits<double>::infinity();
  for (const double x : {-1.0, 0.0, 1.0}) {
    for (const double y : {-1.0, 0.0, 1.0}) {
      top_m =
          std::max(top_m, outlook.obstacle_z_m(pivot_m.head<2>() + outlook.size_m() * Vec2(x, y)));
    }
  }
  return top_m + travelling_clearance * outlook.size_m() -
         (pivot_m.z() - outlook.underside_m(outlook.rake_rad()));
}

bool is_on_crest(const Outlook& outlook) {
  const double half_m = outlook.machine().spec().shape.undercarriage.length_m / 2;
  const auto ground_m = [&](double ahead_m) {
    const Vec3 point_m = outlook.machine().base().pose * Vec3(ahead_m, 0, 0);
    return outlook.ground().site().relief->height_at(point_m.head<2>());
  };
  return 2 * ground_m(0) - ground_m(half_m) - ground_m(-half_m) > crest_fall * half_m;
}

}  // namespace

Drive::Drive(const DriveJob& job, const Outlook& outlook) : job_(job) {
  const Pose base = outlook.machine().base().pose;
  const Vec2 way_m = job.to_m - base.translation().head<2>();
  least_left_m_ = way_m.norm();
  const auto turning_rad = [&](double course_rad) {
    return std::abs(angle_between(heading_rad(base), course_rad)) +
           std::abs(angle_between(course_rad, job.heading_rad.value_or(course_rad)));
  };
  backward_ = turning_rad(bearing_rad(-way_m)) < turning_rad(bearing_rad(way_m));
  if (least_left_m_ < steering_until_m / 2) stage_.go_to(Name::face);
}

bool Drive::reverses(const Outlook& outlook) const {
  constexpr double ahead_within_rad = radians(80);
  const double swing_rad = outlook.machine().angle_rad(Function::swing);
  return std::abs(angle_between(swing_rad, backward_ ? pi : 0)) > ahead_within_rad;
}

Act Drive::act(const Outlook& outlook) {
  stage_.time_s += step_s;
  const Excavator& machine = outlook.machine();
  const Motion base = machine.base();
  const double heading = heading_rad(base.pose);
  const double sense = backward_ ? -1 : 1;
  const Vec2 way_m = job_.to_m - base.pose.translation().head<2>();
  const double top_m_s =
      machine.hydraulics().top_speed_m_s(Function::left_track, 0, machine.engine());

  const Vec2 ahead = heading_vector(heading);
  const bool level_with_it = std::abs(way_m.dot(ahead)) < parked_within_m;
  const double left_m = (way_m - base.velocity_m_s.head<2>() * travel_foresight_s).dot(ahead);
  // While it turns on the spot, this takes out some of the drift.
  double speed_m_s = std::clamp(travel_gain_per_s * left_m, -top_m_s, top_m_s);
  double turn_rad = 0;
  if (stage_.name == Name::travel) {
    if (way_m.norm() > steering_until_m)
      turn_rad = angle_between(heading, bearing_rad(sense * way_m));
    speed_m_s *= std::max(0.0, 1 - std::abs(turn_rad) / turn_first_above_rad);
    if (way_m.norm() < least_left_m_ - gained_m) {
      least_left_m_ = way_m.norm();
      stage_.time_s = 0;
    }
    if (way_m.norm() < steering_until_m && level_with_it) stage_.go_to(Name::face);
  } else {
    turn_rad = angle_between(heading, job_.heading_rad.value_or(heading));
    if (std::abs(turn_rad) < facing_within_rad && level_with_it) {
      if (second_try_ || way_m.norm() < slid_off_m) return {{}, Progress::done};
      *this = Drive({job_.to_m + way_m, job_.heading_rad}, outlook);
      second_try_ = true;
      return {};
    }
  }

  // Skidding loses about half of the difference between the tracks.
  const double difference_m_s =
      std::clamp(turning_gain_per_s * (turn_rad - base.spin_rad_s.z() * travel_foresight_s) *
                     machine.spec().shape.undercarriage.gauge_m,
                 -top_m_s, top_m_s);
  Wish wish{.tracks_m_s = {speed_m_s - difference_m_s, speed_m_s + difference_m_s}};
  // Taken at speed, a crest would throw the bucket onto the ground.
  const bool on_crest = is_on_crest(outlook);
  const double pace_m_s = (on_crest ? crest_pace : 1) * top_m_s;
  wish.tracks_m_s /= std::max(1.0, wish.tracks_m_s.cwiseAbs().maxCoeff() / pace_m_s);
  // The bucket is carried low, and left alone while it is at about the right height.
  const double slack_m = travelling_clearance * outlook.size_m();
  const double lift_m = lift_needed_m(outlook);
  if (const double rise_m = lift_m - std::clamp(lift_m, -slack_m / 2, 0.0); rise_m != 0) {
    const double lowering_m_s = (on_crest ? crest_pace : 2) * slack_m;
    wish.arm_rad_s =
        arm_rates_for(outlook, Vec2::Zero(), {0, std::max(2 * rise_m, -lowering_m_s)}, 0);
  }
  if (lift_m > 0.75 * slack_m) wish.tracks_m_s.setZero();
  return {wish, stage_.time_s > patience_s ? Progress::given_up : Progress::working};
}

}  // namespace berm
