#include "scenarios/operators/excavator/plans.h"

#include <fmt/core.h>

#include "vehicles/model/slung_load.h"

namespace berm {
namespace {

constexpr double load_near_m = 3;       ///< A lift looks this far for its load.
constexpr double hooking_share = 0.85;  ///< Of the sling's length, that the hook comes down to.
constexpr double carried_above = 0.4;   ///< Of the bucket's size.
constexpr int most_poor_passes = 6;
constexpr double poor_fill = 0.2;

Plan only(Task task, Tally& tally) {
  tally.closing = true;
  return task;
}

Move hook_to(const Vec3& place_m, const Outlook& outlook, bool until_slack = false) {
  const Vec2& hook = outlook.machine().spec().hook_m();
  outlook.require_reach(hook, place_m, "the place above the load");
  return Move({hook, place_m, outlook.carrying_rake_rad()}, until_slack);
}

const Object& require_load(const Outlook& outlook) {
  const Object* load = slung_load(outlook.machine(), outlook.world());
  if (load == nullptr) throw CannotDo("there is no load on the hook; lift one first");
  return *load;
}

/// Of a pass and its neighbours, the one within reach whose ground stands highest.
std::optional<Pass> highest_lane(const Pass& middle, const Outlook& outlook) {
  constexpr int glances = 8;
  const Vec2 aside_m = (middle.to_m - middle.from_m).unitOrthogonal() * outlook.shell().width_m;
  const Vec2 axis_m = outlook.house().translation().head<2>();
  std::optional<Pass> best;
  double highest_m = -std::numeric_limits<double>::infinity();
  for (const double lane : {0.0, 1.0, -1.0}) {
    // Lanes fan out from the machine, so that the bucket is never dragged sideways.
    Pass pass = middle;
    pass.from_m += lane * aside_m * (middle.from_m - axis_m).norm() / (middle.to_m - axis_m).norm();
    pass.to_m += lane * aside_m;
    const CutLine line(pass, outlook.ground(), outlook.shell().width_m);
    double sum_m = 0;
    for (int glance = 0; glance <= glances; ++glance) {
      sum_m += line.ground_z_m(line.length_m() * glance / glances);
    }
    if (sum_m > highest_m + glances * outlook.ground().grid().cell_m / 2 &&
        Dig::can_reach(line, outlook)) {
      highest_m = sum_m;
      best = pass;
    }
  }
  return best;
}

bool has_room_for_a_bucket(const LoadJob& job, const Outlook& outlook) {
  const MachineModel::BedMount& bed = *outlook.carrier().model().bed;
  const double density_kg_m3 = outlook.ground()
                                   .surface_soil(outlook.ground().grid().cell_at(job.pass.to_m))
                                   .loose_density_kg_m3();
  const double most_kg = std::min(job.payload * bed.payload_kg, bed.size_m.prod() * density_kg_m3);
  const double bucket_kg = outlook.machine().spec().shape.bucket.heaped_m3 * density_kg_m3;
  return bed.bed->load_g() == 0 || kilograms(bed.bed->load_g()) + bucket_kg / 2 < most_kg;
}

}  // namespace

Plan plan(const RestJob& /*job*/, const Outlook& /*outlook*/, Tally& tally) {
  return only(Rest(), tally);
}

Plan plan(const Pass& pass, const Outlook& outlook, Tally& tally) {
  return only(Dig(pass, outlook), tally);
}

Plan plan(const DumpJob& job, const Outlook& outlook, Tally& tally) {
  return only(Dump(job.at_m, outlook), tally);
}

Plan plan(const MoveJob& job, const Outlook& outlook, Tally& tally) {
  const Vec2& tip = outlook.machine().spec().tip_m();
  outlook.require_reach(tip, job.tip_m, "to_m");
  return only(Move({tip, job.tip_m, job.rake_rad.value_or(outlook.rake_rad())}), tally);
}

Plan plan(const DriveJob& job, const Outlook& outlook, Tally& tally) {
  return only(Drive(job, outlook), tally);
}

Plan plan(const LoadJob& job, const Outlook& outlook, Tally& tally) {
  if (std::exchange(tally.loaded, false)) {
    tally.fruitless = outlook.machine().fill() < poor_fill ? tally.fruitless + 1 : 0;
    return Dump(std::nullopt, outlook);
  }
  if (outlook.carrier().in_place() && !has_room_for_a_bucket(job, outlook)) {
    return only(Rest(Rest::Signal::horn), tally);
  }
  const std::optional<Pass> lane = highest_lane(job.pass, outlook);
  if ((!lane && tally.tasks > 0) || tally.fruitless > most_poor_passes) return Progress::given_up;
  tally.loaded = true;
  return Dig(lane.value_or(job.pass), outlook);
}

Plan plan(const ParkJob& job, const Outlook& outlook, Tally& tally) {
  if (tally.tasks == 2) return only(Rest(Rest::Signal::lock), tally);
  const Vec2 outward = (job.at_m - outlook.house().translation().head<2>()).normalized();
  double top_m = -std::numeric_limits<double>::infinity();
  for (const double behind : {0.0, 0.25, 0.5, 0.75}) {
    top_m =
        std::max(top_m, outlook.ground().height_at(job.at_m + behind * outlook.size_m() * outward));
  }
  const Vec2& tip = outlook.machine().spec().tip_m();
  outlook.require_reach(tip, at_height(job.at_m, top_m), "the place to park");
  // It is made flat in the air, so that the teeth do not dig in.
  const double above_m = tally.tasks == 0 ? carried_above * outlook.size_m() : 0;
  return Move({tip, at_height(job.at_m, top_m + above_m), 0});
}

Plan plan(const LiftJob& job, const Outlook& outlook, Tally& tally) {
  const double sling_m = outlook.machine().spec().sling_m;
  if (tally.tasks == 0) return Rest();
  if (tally.tasks == 1) {
    const Vec3 near_m = at_height(job.at_m, outlook.ground().height_at(job.at_m));
    const std::optional<std::size_t> load = nearest_load(outlook.world(), near_m, load_near_m);
    if (!load) {
      throw CannotDo(fmt::format("no uncovered pipe or boulder lies within {} m", load_near_m));
    }
    const Vec3 eye_m = lifting_eye_m(outlook.world().objects()[*load]);
    return hook_to(eye_m + Vec3(0, 0, hooking_share * sling_m), outlook);
  }
  if (tally.tasks == 2) return Rest(Rest::Signal::hook_on);
  const Vec3 rise_m(0, 0, sling_m + carried_above * outlook.size_m());
  return only(hook_to(lifting_eye_m(require_load(outlook)) + rise_m, outlook), tally);
}

Plan plan(const PlaceJob& job, const Outlook& outlook, Tally& tally) {
  if (tally.tasks == 2) return only(Rest(Rest::Signal::hook_off), tally);
  const bool lowering = tally.tasks == 1;
  const double z_m = outlook.ground().height_at(job.at_m) +
                     slung_depth_m(outlook, require_load(outlook)) +
                     (lowering ? -1 : 1) * carried_above * outlook.size_m();
  return hook_to(at_height(job.at_m, z_m), outlook, lowering);
}

}  // namespace berm
