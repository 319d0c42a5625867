#include "scenarios/operators/excavator/dump.h"

#include <algorithm>

namespace berm {
namespace {

// In sizes of the bucket.
// The pivot starts this far beyond the spot, and comes in as the teeth swing out.
constexpr double closed_throw = 0.5;
constexpr double open_throw = 0.05;
constexpr double above_bed = 0.15;
constexpr double above_ground = 0.4;
constexpr double pour_within = 0.25;
constexpr double clearly_lower = 0.3;

constexpr double pouring_rake_rad = radians(55);
constexpr double pouring_rad_s = radians(70);
constexpr double stick_easing_rad_s = 0.15;
constexpr double shaking_after_s = 3;  ///< What still clings is tipped further.
constexpr double empty_below = 0.005;
constexpr double landing_s = 0.4;  ///< Until the last of it has landed, a bed reads light.
constexpr double longest_pour_s = 6;
/// Clay that has stuck is knocked out by opening the bucket on to its stop.
constexpr double rapping_rad_s = radians(300);
constexpr double longest_rap_s = 3;
constexpr double longest_wait_s = 180;

/// Along the bed's middle, where the load is lowest, and so that it stays balanced.
Vec2 emptiest_spot_m(const Outlook& outlook) {
  constexpr int spots_each_way = 2;
  const MachineModel::BedMount& bed = *outlook.carrier().model().bed;
  const Ground& load = bed.bed->ground();
  const double end_m = std::max(0.0, bed.size_m.x() / 2 - outlook.shell().width_m);
  const Vec2 beside_m(outlook.shell().width_m / 2, 0);
  const Pose body = outlook.carrier().bed_motion().pose;
  Vec3 best_m = body.translation();
  double lowest_m = std::numeric_limits<double>::infinity();
  for (int spot = -spots_each_way; spot <= spots_each_way; ++spot) {
    const Vec2 local_m(end_m * spot / spots_each_way, 0);
    const Vec3 at_m = body * at_height(local_m, bed.size_m.z());
    constexpr double off_centre_cost = 0.02;
    const double height_m = load.height_at(local_m - beside_m) + load.height_at(local_m) +
                            load.height_at(local_m + beside_m) +
                            off_centre_cost * std::abs(local_m.x());
    if (height_m < lowest_m && outlook.can_reach(outlook.machine().spec().tip_m(), at_m)) {
      lowest_m = height_m;
      best_m = at_m;
    }
  }
  return best_m.head<2>();
}

/// Where the teeth hang to pour on a spot.
Vec3 pouring_place_m(const Vec2& spot_m, double headroom, const Outlook& outlook) {
  const double size_m = outlook.size_m();
  const Vec2 outward = (spot_m - outlook.house().translation().head<2>()).normalized();
  const Vec2 aside_m = outward.unitOrthogonal() * outlook.shell().width_m;
  double top_m = -std::numeric_limits<double>::infinity();
  for (const double along : {-0.4, 0.0, 0.4, 0.8}) {
    for (const double across : {-0.5, 0.0, 0.5}) {
      top_m = std::max(top_m,
                       outlook.obstacle_z_m(spot_m + outward * along * size_m + aside_m * across));
    }
  }
  return at_height(spot_m, top_m + headroom * size_m);
}

}  // namespace

Dump::Dump(const std::optional<Vec2>& spot_m, const Outlook& outlook) : into_bed_(!spot_m) {
  if (spot_m) aim(*spot_m, outlook);
}

bool Dump::can_reach(const Vec2& spot_m, const Outlook& outlook) {
  // With room to spare, since the pivot has to go beyond the spot.
  const Vec3 place_m = pouring_place_m(spot_m, above_ground, outlook);
  const Vec2 outward = (spot_m - outlook.house().translation().head<2>()).normalized();
  return outlook.can_reach(outlook.machine().spec().tip_m(), place_m) &&
         outlook.can_reach(Vec2::Zero(),
                           place_m + outlook.size_m() * at_height(open_throw * outward, 1));
}

Vec2 Dump::lowest_spot_m(Vec2 best_m, double best_z_m, std::span<const Vec2> others_m,
                         const Outlook& outlook) {
  for (const Vec2& spot_m : others_m) {
    const double z_m = outlook.ground().height_at(spot_m);
    if (z_m < best_z_m - clearly_lower * outlook.size_m() && can_reach(spot_m, outlook)) {
      best_m = spot_m;
      best_z_m = z_m;
    }
  }
  return best_m;
}

void Dump::aim(const Vec2& spot_m, const Outlook& outlook) {
  tip_m_ = pouring_place_m(spot_m, into_bed_ ? above_bed : above_ground, outlook);
  outlook.require_reach(outlook.machine().spec().tip_m(), tip_m_,
                        into_bed_ ? "the " + outlook.carrier().name() : "the place to dump");
  stage_.go_to(Name::carry);
}

Act Dump::act(const Outlook& outlook) {
  stage_.time_s += step_s;
  if (stage_.name == Name::wait) {
    if (!outlook.carrier().in_place()) {
      return {.progress = stage_.time_s > longest_wait_s ? Progress::given_up : Progress::working};
    }
    aim(emptiest_spot_m(outlook), outlook);
  }
  const bool rapping = stage_.name == Name::rap;
  const bool pouring = rapping || stage_.name == Name::pour;
  const double opened =
      pouring ? std::clamp(0.5 + outlook.rake_rad() / pouring_rake_rad, 0.0, 1.0) : 0;
  const Vec2 outward = (tip_m_ - outlook.house().translation()).head<2>().normalized();
  const Vec3 pivot_m =
      tip_m_ +
      outlook.size_m() * at_height(std::lerp(closed_throw, open_throw, opened) * outward, 1);
  const double open_rad = stage_.time_s < shaking_after_s ? pouring_rake_rad : pi / 2;
  Transit transit =
      transit_to(outlook, {.on_bucket_m = Vec2::Zero(),
                           .at_m = pivot_m,
                           .rake_rad = pouring ? open_rad : outlook.carrying_rake_rad(),
                           .haste = tempo(outlook)});
  transit.wish.arm_rad_s[2] = std::min(transit.wish.arm_rad_s[2], pouring_rad_s);
  if (!pouring) {
    // A kick of the stick would throw the heap off. It is eased out, and the bucket closes ahead of
    // it.
    Vec3& wish_rad_s = transit.wish.arm_rad_s;
    const Vec3& rates_rad_s = outlook.rates_rad_s();
    wish_rad_s[1] = std::min(wish_rad_s[1], std::max(0.0, rates_rad_s[1]) + stick_easing_rad_s);
    wish_rad_s[2] -= std::max(0.0, (wish_rad_s - rates_rad_s).head<2>().sum());
    // Nothing falls until the bucket has opened some way, so it starts while the swing slows.
    const double within_m = pour_within * outlook.size_m();
    if (transit.arc_m < 2 * within_m && transit.plane_m.norm() < within_m) stage_.go_to(Name::pour);
    return {transit.wish, stage_.time_s > patience_s ? Progress::given_up : Progress::working};
  }
  const Excavator& machine = outlook.machine();
  const double stuck = machine.bucket().stuck_m3() / machine.spec().shape.bucket.heaped_m3;
  const double loose = rapping ? machine.fill() : machine.fill() - stuck;
  emptied_s_ = opened == 1 && loose < empty_below ? emptied_s_ + step_s : 0;
  const bool poured =
      emptied_s_ > landing_s || stage_.time_s > (rapping ? longest_rap_s : longest_pour_s);
  if (rapping) transit.wish.arm_rad_s[2] = rapping_rad_s;
  if (!poured) return {transit.wish};
  if (rapping || stuck < empty_below) return {transit.wish, Progress::done};
  stage_.go_to(Name::rap);
  return {transit.wish};
}

}  // namespace berm
