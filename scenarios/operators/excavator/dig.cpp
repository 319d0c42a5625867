#include "scenarios/operators/excavator/dig.h"

#include <algorithm>
#include <array>

#include "sim/core/portable_math.h"
#include "vehicles/running_gear/footing.h"

namespace berm {
namespace {

// In sizes of the bucket.
constexpr double entry_height = 0.08;
constexpr double entry_within = 0.1;
constexpr double aim_ahead = 0.2;
constexpr double grading_aim_ahead = 0.12;
constexpr double cutting_speed_per_s = 0.75;
constexpr double grading_speed_per_s = 0.3;
constexpr double speed_margin_per_s =
    0.3;  ///< The stick is asked for this much more than it gives.
constexpr double easing_per_s = 0.15;
constexpr double flatten_over = 0.8;
constexpr double scooping_speed_per_s = 0.5;
constexpr double lifting_speed_per_s = 0.7;
constexpr double wall_holding = 0.25;  ///< A higher wall begins to hold soil in the bucket.
constexpr double high_face = 0.5;
constexpr double curl_before_end = 0.12;

constexpr double steepest_entry_rad = radians(50);
constexpr double steepest_climb_rad = radians(70);
constexpr double cutting_rake_rad = radians(15);
constexpr double closing_rake_rad = radians(7);
constexpr double steepest_rake_rad = radians(80);
constexpr double back_clearance_rad = radians(7);
constexpr double grading_turn_rad_s = radians(5);
constexpr double carried_within_rad = radians(10);

constexpr double straining_above = 0.85;  ///< Of relief pressure.
constexpr double rocking_rad = radians(1);
constexpr double tipping_rad = radians(2);
constexpr double settling_in_s = 5;  ///< A slow change of pitch is the tracks bedding in.
constexpr double dragged_m_s = 0.05;
constexpr double longest_stall_s = 3;
constexpr double shedding_until_s = 4;
constexpr double longest_curl_s = 20;
constexpr double trim_gain_per_s2 = 3;
constexpr double most_trim_m_s = 0.15;
// Of rated capacity. Closing the bucket adds about a fifth.
constexpr double full_at = 0.72;
constexpr double full_between_walls_at = 0.52;  ///< Where none of that spills aside.
constexpr double brimming_at = 1.05;
constexpr double sated_at = 1.1;  ///< Some of that lies on the teeth, and falls off as they rise.
constexpr double won_enough = 1.15;

/// How far the ground on each side stands above the teeth.
std::array<double, 2> walls_above_teeth_m(const Outlook& outlook) {
  constexpr double beside = 0.7;
  const Vec3 tip_m = outlook.machine().tip_m();
  const Vec2 aside_m = outlook.house().linear().col(1).head<2>() * beside * outlook.shell().width_m;
  return {outlook.ground().height_at(tip_m.head<2>() + aside_m) - tip_m.z(),
          outlook.ground().height_at(tip_m.head<2>() - aside_m) - tip_m.z()};
}

/// The teeth are hooked fast, and pulling on would only lift the machine's tail.
bool is_tipping(const Outlook& outlook, double resting_pitch_rad) {
  const double nodding_rad_s =
      outlook.machine().base().spin_rad_s.dot(outlook.house().linear().col(1));
  return resting_pitch_rad - pitch_rad(outlook.house()) + nodding_rad_s * foresight_s > tipping_rad;
}

/// Draws the teeth back the way that they point, which nothing resists.
Act withdraw(const Outlook& outlook) {
  const Vec2 back = heading_vector(std::max(0.0, outlook.rake_rad()));
  return {{arm_rates_for(outlook, outlook.machine().spec().tip_m(),
                         back * 2 * easing_per_s * outlook.size_m(), 0)}};
}

/// Whether closing the bucket from here would carry its teeth into a track.
bool would_curl_into_track(const Outlook& outlook) {
  constexpr double curl_carries = 0.85;
  const Excavator& machine = outlook.machine();
  const UndercarriageShape& tracks = machine.spec().shape.undercarriage;
  const Pose into_base = machine.base().pose.inverse();
  return std::ranges::any_of(std::array{-0.5, -0.25, 0.0, 0.25, 0.5}, [&](double across) {
    const Vec3 on_m(-curl_carries * outlook.size_m(), across * outlook.shell().width_m, 0);
    const Vec3 off_m = (into_base * (machine.tip_m() + outlook.house().linear() * on_m)).cwiseAbs();
    return off_m.x() < tracks.length_m / 2 &&
           std::abs(off_m.y() - tracks.gauge_m / 2) < tracks.shoe_m / 2;
  });
}

bool is_straining(const Excavator& machine, Function function) {
  const double lever = machine.controls().levers[function];
  return lever > 0 && machine.hydraulics().effort(function, 0) > straining_above;
}

}  // namespace

Dig::Dig(const Pass& pass, const Outlook& outlook)
    : line_(pass, outlook.ground(), outlook.shell().width_m),
      grading_(pass.grading),
      to_design_(!pass.floor_z_m.empty()) {
  const Vec2& tip = outlook.machine().spec().tip_m();
  outlook.require_reach(tip, line_.floor_m(0), "the start of the pass");
  outlook.require_reach(tip, line_.floor_m(line_.length_m()), "the end of the pass");
  const Vec2 axis_m = outlook.house().translation().head<2>();
  if ((pass.to_m - axis_m).norm() >= (pass.from_m - axis_m).norm()) {
    throw CannotDo("the bucket digs toward the machine, so to_m must be nearer than from_m");
  }
}

bool Dig::can_reach(const CutLine& line, const Outlook& outlook) {
  const Vec2& tip = outlook.machine().spec().tip_m();
  return outlook.can_reach(tip, line.floor_m(0)) &&
         outlook.can_reach(tip, line.floor_m(line.length_m()));
}

/// The least rake that keeps the bucket's back off the ground behind the teeth.
double Dig::clearing_rake_rad(const Outlook& outlook, const Vec3& tip_m) const {
  constexpr int glances = 6;
  const double floor_m = (outlook.shell().profile_m[1] - outlook.shell().profile_m[0]).norm();
  double steepest = -std::numeric_limits<double>::infinity();
  for (int glance = 2; glance <= glances; ++glance) {
    const double behind_m = floor_m * glance / glances;
    const Vec2 at_m = tip_m.head<2>() - behind_m * line_.direction();
    const double rise_m = outlook.ground().height_at(at_m) - tip_m.z();
    if (portable::hypot(behind_m, rise_m) < outlook.size_m() || glance == 2) {
      steepest = std::max(steepest, rise_m / behind_m);
    }
  }
  return std::min(portable::atan(steepest) + back_clearance_rad, steepest_rake_rad);
}

Act Dig::approach(const Outlook& outlook) {
  const double size_m = outlook.size_m();
  const double surface_m = std::max(line_.ground_z_m(0), line_.floor_z_m(0));
  const Vec3 entry_m =
      at_height(line_.point_m(-2 * entry_height * size_m), surface_m + entry_height * size_m);
  const double dive_rad = std::min(
      portable::atan2(entry_m.z() - line_.floor_z_m(aim_ahead * size_m), aim_ahead * size_m),
      steepest_entry_rad);
  const Transit transit =
      transit_to(outlook, {outlook.machine().spec().tip_m(), entry_m,
                           std::max({cutting_rake_rad, dive_rad + back_clearance_rad,
                                     clearing_rake_rad(outlook, entry_m)})});
  // In a hole, the bucket may come to rest on the sides before the teeth are down.
  const bool in_line = transit.arc_m < entry_within * size_m / 2;
  const bool grounded = in_line && std::abs(transit.plane_m.x()) < 3 * entry_within * size_m &&
                        outlook.velocity_m_s(Vec2::Zero()).norm() < 3 * dragged_m_s;
  stalled_s_ = grounded ? stalled_s_ + step_s : 0;
  const double off_m = (outlook.machine().tip_m() - entry_m).norm();
  const bool there = off_m < 2 * entry_within * size_m && in_line;
  if (there || stalled_s_ > 2 * foresight_s) {
    stage_.go_to(Name::cut);
    stalled_s_ = 0;
    farthest_m_ = line_.along_m(outlook.machine().tip_m());
    won_m3_ = outlook.machine().bucket().load_m3();
    resting_pitch_rad_ = pitch_rad(outlook.house());
  }
  return {transit.wish, stage_.time_s > patience_s ? Progress::given_up : Progress::working};
}

/// A cylinder is at relief, or the machine is being rocked or dragged.
bool Dig::is_overworked(const Outlook& outlook) const {
  const Excavator& machine = outlook.machine();
  return std::ranges::any_of(arm_functions,
                             [&](Function joint) { return is_straining(machine, joint); }) ||
         std::abs(pitch_rad(outlook.house()) - resting_pitch_rad_) > rocking_rad ||
         machine.base().velocity_m_s.head<2>().norm() > dragged_m_s;
}

void Dig::feel_the_ground(const Outlook& outlook, double along_m) {
  const Excavator& machine = outlook.machine();
  const Vec3 tip_m = machine.tip_m();
  const double advance_m = std::max(0.0, along_m - farthest_m_);
  const double swell = outlook.ground()
                           .surface_soil(outlook.ground().grid().cell_at(
                               line_.point_m(along_m + outlook.size_m() / 2)))
                           .swell;
  won_m3_ += advance_m * outlook.shell().width_m * swell *
             std::max(0.0, line_.ground_z_m(along_m) - tip_m.z());
  farthest_m_ += advance_m;
  stalled_s_ =
      advance_m < dragged_m_s * step_s ? stalled_s_ + step_s : std::max(0.0, stalled_s_ - step_s);

  const double easing_m = easing_per_s * outlook.size_m() * step_s;
  // Easing begins from where the teeth are, which may be far above a deep floor.
  eased_m_ =
      is_overworked(outlook)
          ? std::max(eased_m_,
                     tip_m.z() - line_.floor_z_m(along_m) - entry_height * outlook.size_m()) +
                easing_m
          : std::max(0.0, eased_m_ - (machine.bucket().is_cutting() ? easing_m / 2 : 4 * easing_m));
}

bool Dig::is_finished(const Outlook& outlook, double along_m) const {
  const double capacity_m3 = outlook.machine().spec().shape.bucket.heaped_m3;
  const double wall_m = std::ranges::min(walls_above_teeth_m(outlook));
  const double walled = std::clamp(wall_m / (wall_holding * outlook.size_m()) - 1, 0.0, 1.0);
  return along_m > line_.length_m() - (grading_ ? 0 : curl_before_end * outlook.size_m()) ||
         (!grading_ &&
          (won_m3_ > won_enough * capacity_m3 ||
           outlook.machine().fill() > std::lerp(full_at, full_between_walls_at, walled))) ||
         stalled_s_ > longest_stall_s || stage_.time_s > patience_s ||
         would_curl_into_track(outlook);
}

Act Dig::cut(const Outlook& outlook) {
  const Excavator& machine = outlook.machine();
  const Vec2& tip = machine.spec().tip_m();
  const double size_m = outlook.size_m();
  const Vec3 tip_m = machine.tip_m();
  const double along_m = line_.along_m(tip_m);
  feel_the_ground(outlook, along_m);
  if (is_finished(outlook, along_m)) stage_.go_to(Name::curl);
  if (is_tipping(outlook, resting_pitch_rad_)) {
    eased_m_ += easing_per_s * size_m * step_s;
    return withdraw(outlook);
  }

  // The teeth pursue a point a little way along the floor.
  const double ahead_m = (grading_ ? grading_aim_ahead : aim_ahead) * size_m;
  const double rise_m = std::clamp(line_.floor_z_m(along_m + ahead_m) + eased_m_ - tip_m.z(),
                                   -ahead_m * portable::tan(steepest_entry_rad),
                                   ahead_m * portable::tan(steepest_climb_rad));
  const Vec3 aim_m = at_height(line_.point_m(along_m + ahead_m), tip_m.z() + rise_m);
  const Vec2 heading = (outlook.in_plane_m(aim_m) - outlook.place_m(tip)).normalized();
  const Vec2 moving_m_s = outlook.velocity_m_s(tip);
  const double speed_m_s =
      std::min((grading_ ? grading_speed_per_s : cutting_speed_per_s) * size_m,
               std::max(0.0, moving_m_s.dot(heading)) + speed_margin_per_s * size_m);

  const double closing =
      std::max(1 - (line_.length_m() - along_m) / (flatten_over * size_m),
               grading_ ? 0 : 2 * won_m3_ / machine.spec().shape.bucket.heaped_m3 - 1);
  const double dive_rad = portable::atan2(-rise_m, ahead_m);
  const double rake_rad =
      std::max({std::lerp(cutting_rake_rad, closing_rake_rad, std::clamp(closing, 0.0, 1.0)) +
                    std::min(0.0, dive_rad / 2),
                dive_rad + back_clearance_rad, clearing_rake_rad(outlook, tip_m)});
  double turn_rad_s = rake_rate_for(outlook, rake_rad);
  turn_rad_s /= std::max(1.0, 1.5 * std::abs(speed_share(machine, Function::bucket, turn_rad_s)));

  if (grading_) turn_rad_s = std::clamp(turn_rad_s, -3 * grading_turn_rad_s, grading_turn_rad_s);

  Wish wish{arm_rates_for(outlook, tip, heading * speed_m_s, turn_rad_s)};
  // The boom makes up the height that stick and bucket lose by lagging.
  const auto columns = outlook.jacobian(tip);
  const Vec2 normal(heading.y(), -heading.x());
  const Vec2 lag_rad_s = wish.arm_rad_s.tail<2>() - outlook.rates_rad_s().tail<2>();
  if (std::abs(rise_m) < entry_height * size_m / 2) {
    trim_m_s_ = std::clamp(
        trim_m_s_ + trim_gain_per_s2 * step_s * (line_.floor_z_m(along_m) + eased_m_ - tip_m.z()),
        -most_trim_m_s, most_trim_m_s);
  }
  wish.arm_rad_s[0] +=
      (0.5 * normal.dot(columns.rightCols<2>() * lag_rad_s) + trim_m_s_) / columns.col(0).norm();
  wish.swing_rad_s = swing_rate_for(outlook, outlook.swing_to_rad(aim_m));
  return {wish};
}

Act Dig::curl(const Outlook& outlook) {
  const Excavator& machine = outlook.machine();
  if (stage_.time_s > longest_curl_s) return {{}, Progress::given_up};
  if (machine.bucket().is_cutting() && is_tipping(outlook, resting_pitch_rad_))
    return withdraw(outlook);
  const ArmLinkage& linkage = machine.linkage();
  const double size_m = outlook.size_m();
  const double left_rad = std::min(outlook.rake_rad() - outlook.carrying_rake_rad(),
                                   outlook.angles()[2] - linkage.lowest()[2]);
  // While there is room in the bucket the stick keeps crowding, which presses in the soil ahead of
  // the lip. The boom comes up as the bucket closes.
  const double closed = std::clamp(outlook.rake_rad() / outlook.carrying_rake_rad(), 0.0, 1.0);
  const double hungry = std::clamp((sated_at - machine.fill()) / (sated_at - full_at), 0.0, 1.0);
  Vec2 velocity_per_s(-scooping_speed_per_s * (1 - closed) * hungry,
                      lifting_speed_per_s * std::lerp(closed, closed * closed, hungry));
  if (left_rad < carried_within_rad) velocity_per_s = {0, lifting_speed_per_s};
  // Under a face, closing the bucket would only bury the teeth deeper, so they are drawn back.
  const Vec3 tip_m = machine.tip_m();
  const double face_m =
      outlook.ground().height_at(tip_m.head<2>() + aim_ahead * size_m * line_.direction()) -
      tip_m.z();
  stalled_s_ = is_overworked(outlook) ? 2 * foresight_s : std::max(0.0, stalled_s_ - step_s);
  const bool stuck = stalled_s_ > 0 && face_m > 0;
  if (stuck || (hungry == 0 && face_m > high_face * size_m)) {
    const double closing_m_s =
        outlook.jacobian(machine.spec().tip_m())(0, 2) * outlook.rates_rad_s()[2];
    velocity_per_s = {2 * easing_per_s - std::min(0.0, closing_m_s) / size_m,
                      stuck ? easing_per_s / 2 : velocity_per_s.y()};
  }
  // With the bucket's back against the cut, drawing back would only shove the machine away.
  const Vec3 on_bucket_n = machine.bucket().soil_force_n();
  if (on_bucket_n.head<2>().dot(line_.direction()) > 0 && on_bucket_n.z() > 0) {
    velocity_per_s = {0, lifting_speed_per_s};
  }
  // Where a design's floor rises, as it does toward a service, the teeth must not cut on under it.
  if (to_design_ && line_.floor_z_m(line_.along_m(tip_m) + 2 * aim_ahead * size_m) >
                        tip_m.z() + entry_height * size_m) {
    velocity_per_s = {0, lifting_speed_per_s};
  }
  if (would_curl_into_track(outlook)) velocity_per_s = {easing_per_s, lifting_speed_per_s};
  Wish wish{arm_rates_for(outlook, Vec2::Zero(), velocity_per_s * size_m, 0)};
  wish.arm_rad_s[2] =
      rake_rate_for(outlook, outlook.carrying_rake_rad()) - outlook.rates_rad_s().head<2>().sum();

  const bool free = !machine.bucket().is_cutting() &&
                    tip_m.z() > outlook.ground().height_at(tip_m.head<2>()) &&
                    std::ranges::min(walls_above_teeth_m(outlook)) < -wall_holding * size_m;
  if (left_rad >= carried_within_rad || !free) return {wish};
  // What will not stay on is left to fall back into the cut, and not strewn along the swing.
  if (machine.fill() < brimming_at || stage_.time_s > shedding_until_s)
    return {wish, Progress::done};
  return {{{0, 0, wish.arm_rad_s[2]}}};
}

Act Dig::act(const Outlook& outlook) {
  stage_.time_s += step_s;
  if (stage_.name == Name::approach) return approach(outlook);
  resting_pitch_rad_ += (pitch_rad(outlook.house()) - resting_pitch_rad_) * step_s / settling_in_s;
  return stage_.name == Name::cut ? cut(outlook) : curl(outlook);
}

}  // namespace berm
