#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "scenarios/operators/excavator/plans.h"
#include "vehicles/running_gear/footing.h"

namespace berm {
namespace {

// In sizes of the bucket.
constexpr double trench_bite = 0.3;
constexpr double floor_tolerance = 0.04;
constexpr double shortest_pass = 1.6;
constexpr double run_in = 0.5;        ///< For the teeth to get down to a floor.
constexpr double tracks_clear = 1.2;  ///< From the tracks' ends to the end of a pass.
constexpr double off_line = 0.25;
constexpr double spoil_spread = 2;

constexpr double trench_glance_m = 0.1;
constexpr double ramp_run = 0.9;  ///< Of the far end's ramp, for each metre of depth.
constexpr double reach_used = 0.88;
constexpr double worth_dumping = 0.03;

/// The trench as the operator sees it now. Distances run along it from its start.
class TrenchView {
 public:
  TrenchView(const TrenchLine& line, double depth_m, const Outlook& outlook)
      : line_(line), depth_m_(depth_m), outlook_(outlook) {}

  [[nodiscard]] double surveyed_z_m(const Vec2& point_m) const {
    return outlook_.ground().site().relief->height_at(point_m);
  }
  [[nodiscard]] double floor_z_m(double along_m) const {
    return std::lerp(surveyed_z_m(line_.from_m), surveyed_z_m(line_.to_m),
                     along_m / line_.length_m()) -
           depth_m_;
  }
  [[nodiscard]] double ground_z_m(double along_m) const {
    return ground_across_m(outlook_.ground(), line_.point_m(along_m), line_.direction(),
                           outlook_.shell().width_m);
  }
  [[nodiscard]] double machine_m() const {
    return (outlook_.house().translation().head<2>() - line_.from_m).dot(line_.direction());
  }

  /// How far from the swing axis the teeth work well at the floor.
  [[nodiscard]] double far_reach_m() const {
    const ExcavatorSpec& spec = outlook_.machine().spec();
    double reach_m = spec.full_reach_m();
    const double z_m = -spec.shape.undercarriage.top_z_m - depth_m_;
    while (reach_m > 0 &&
           !outlook_.can_reach(spec.tip_m(), outlook_.house() * Vec3(reach_m, 0, z_m))) {
      reach_m -= trench_glance_m;
    }
    return reach_used * reach_m;
  }

 private:
  const TrenchLine& line_;
  double depth_m_;
  const Outlook& outlook_;
};

/// On the spoil line, where it is lowest within a few buckets of the place given.
Vec2 spoil_spot_m(const TrenchLine& line, double along_m, const Outlook& outlook) {
  const auto spot_m = [&](double shift) {
    return line.point_m(along_m + shift * spoil_spread * outlook.size_m(), *line.spoil_m);
  };
  const std::array spots_m{spot_m(0), spot_m(-0.5), spot_m(0.5), spot_m(-1), spot_m(1)};
  return Dump::lowest_spot_m(spots_m[0], std::numeric_limits<double>::infinity(), spots_m, outlook);
}

/// A pass toward the machine through a spot, down to the surveyed ground.
Pass pass_through(const Vec2& spot_m, double z_m, const Outlook& outlook) {
  const Vec2 inward = (outlook.house().translation().head<2>() - spot_m).normalized();
  const Vec2 half_m = inward * shortest_pass * outlook.size_m() * 0.6;
  return {.from_m = spot_m - half_m, .to_m = spot_m + half_m, .to_z_m = z_m};
}

}  // namespace

Plan plan(const TrenchJob& job, const Outlook& outlook, Tally& tally) {
  const TrenchLine& line = job.line;
  const TrenchView view(line, job.depth_m, outlook);
  const double size_m = outlook.size_m();
  const double far_m = view.far_reach_m();
  const double near_m =
      outlook.machine().spec().shape.undercarriage.length_m / 2 + tracks_clear * size_m;
  if (far_m < near_m + shortest_pass * size_m + ramp_run * job.depth_m / 2) {
    throw CannotDo(fmt::format("a trench {} m deep is out of this machine's reach", job.depth_m));
  }
  if (std::exchange(tally.loaded, false) && outlook.machine().fill() > worth_dumping) {
    if (!line.spoil_m) return Dump(std::nullopt, outlook);
    const double beside_m = std::min(view.machine_m() - (far_m + near_m) / 2, line.length_m());
    return Dump(spoil_spot_m(line, beside_m, outlook), outlook);
  }
  if (!line.spoil_m && outlook.is_carrier_full()) {
    return Rest(Rest::Signal::horn);
  }

  // Ground that will not come down to the floor, such as a boulder, is left.
  const int passes_needed = static_cast<int>(2 * job.depth_m / (trench_bite * size_m)) + 4;
  if (tally.fruitless > passes_needed) return Progress::given_up;
  while (tally.done_m <= line.length_m() &&
         view.ground_z_m(tally.done_m) < view.floor_z_m(tally.done_m) + floor_tolerance * size_m) {
    tally.done_m += trench_glance_m;
    tally.fruitless = 0;
  }
  if (tally.done_m > line.length_m()) return Progress::done;

  // The teeth go in where a ramp from the floor would meet the ground.
  double from_m = tally.done_m - run_in * size_m;
  while (view.ground_z_m(from_m) - view.floor_z_m(from_m) >
         (tally.done_m - run_in * size_m - from_m) / ramp_run + floor_tolerance * size_m * 2) {
    from_m -= trench_glance_m;
    // A floor that falls away more steeply than the ramp rises never meets the ground.
    if (from_m < -outlook.ground().grid().size_m().norm()) {
      throw CannotDo("the trench is too steep for a ramp down to its start");
    }
  }
  const double ahead_m = view.machine_m() - from_m;
  const Vec2 aside_m = outlook.house().translation().head<2>() - line.point_m(view.machine_m());
  const double room_m = view.machine_m() - near_m - tally.done_m;
  const bool placed = ahead_m < far_m / reach_used - run_in * size_m / 2 &&
                      aside_m.norm() < off_line * size_m &&
                      (room_m > shortest_pass * size_m || ahead_m > far_m - off_line * size_m);
  ++tally.fruitless;
  if (!placed)
    return Drive({line.point_m(from_m + far_m), bearing_rad(-line.direction())}, outlook);

  const double to_m = std::min(view.machine_m() - near_m, line.length_m() + run_in * size_m / 2);
  tally.loaded = true;
  return Dig({.from_m = line.point_m(from_m),
              .to_m = line.point_m(to_m),
              .depth_m = trench_bite * size_m,
              .to_z_m = view.floor_z_m(from_m),
              .end_z_m = view.floor_z_m(to_m)},
             outlook);
}

Plan plan(const BackfillJob& job, const Outlook& outlook, Tally& tally) {
  const TrenchLine& line = job.line;
  const TrenchView view(line, 0, outlook);
  const double size_m = outlook.size_m();
  const double stride_m = outlook.shell().width_m / 4;
  const int strides = static_cast<int>(line.length_m() / stride_m);
  const int beyond = static_cast<int>(2 * spoil_spread * size_m / stride_m);

  std::optional<Vec2> hollow_m;
  std::optional<Pass> pass;
  bool in_reach = false;
  double deepest_m = 2 * floor_tolerance * size_m;
  double highest_m = 3 * floor_tolerance * size_m;
  for (int stride = -beyond; stride <= strides + beyond; ++stride) {
    const double along_m = stride * stride_m;
    if (stride >= 0 && stride <= strides && Dump::can_reach(line.point_m(along_m), outlook)) {
      in_reach = true;
      const double depth_m = view.surveyed_z_m(line.point_m(along_m)) - view.ground_z_m(along_m);
      if (depth_m > deepest_m) hollow_m = line.point_m(along_m);
      deepest_m = std::max(deepest_m, depth_m);
    }
    for (const double shift : {-0.5, 0.0, 0.5}) {
      const Vec2 spot_m = line.point_m(along_m, *line.spoil_m + shift * size_m);
      const double height_m = outlook.ground().height_at(spot_m) - view.surveyed_z_m(spot_m);
      const Pass trial = pass_through(spot_m, view.surveyed_z_m(spot_m), outlook);
      if (height_m > highest_m &&
          Dig::can_reach({trial, outlook.ground(), outlook.shell().width_m}, outlook)) {
        highest_m = height_m;
        pass = trial;
      }
    }
  }
  if (!in_reach) throw CannotDo("no part of the trench is within reach");
  if (std::exchange(tally.loaded, false)) {
    tally.fruitless = outlook.machine().fill() < 2 * worth_dumping ? tally.fruitless + 1 : 0;
    if (hollow_m) return Dump(hollow_m, outlook);
  }
  if (!hollow_m) return Progress::done;
  if (!pass || tally.fruitless > 2) return Progress::given_up;
  tally.loaded = true;
  return Dig(*pass, outlook);
}

}  // namespace berm
