#include <array>

#include "scenarios/operators/excavator/lane.h"
#include "scenarios/operators/excavator/plans.h"
#include "scenarios/spec/scenario.h"
#include "vehicles/running_gear/footing.h"

namespace berm {
namespace {

constexpr double lane_spacing_m = 0.1;  ///< At two thirds of the reach.
constexpr double worth_tipping = 0.15;
constexpr int most_idle_passes = 4;

/// Of all the lanes round the machine, the one with the most to take off.
std::optional<Lane::Offer> best_offer(const ExcavateJob& job, const Outlook& outlook) {
  const Design& design = *outlook.scenario().design;
  const Relief& found = *outlook.ground().site().relief;
  const double reach_m = outlook.machine().spec().full_reach_m();
  const Vec2 axis_m = outlook.house().translation().head<2>();
  const int lanes = 4 * static_cast<int>(pi / 2 * reach_m * 2 / 3 / lane_spacing_m);
  const auto crosses_design = [&](double bearing) {
    constexpr int glances = 24;
    for (int glance = 1; glance <= glances; ++glance) {
      if (design.height_at(axis_m + reach_m * glance / glances * heading_vector(bearing), found))
        return true;
    }
    return false;
  };
  std::optional<Lane::Offer> best;
  for (int lane = 0; lane < lanes; ++lane) {
    const double bearing = heading_rad(outlook.machine().base().pose) + 2 * pi * lane / lanes;
    if (!crosses_design(bearing)) continue;
    std::optional<Lane::Offer> offer = Lane(bearing, job.clear_m, outlook).offer();
    if (!offer) continue;
    if (!best || offer->gain_m3 > best->gain_m3) best = std::move(offer);
  }
  return best;
}

/// The place given, or one nearer or farther if the heap there has grown.
Vec2 tipping_spot_m(const Vec2& spoil_m, const Outlook& outlook) {
  const Vec2 outward = (spoil_m - outlook.house().translation().head<2>()).normalized();
  const Vec2 shift_m = 0.8 * outlook.size_m() * outward;
  const std::array<Vec2, 2> others_m{spoil_m + shift_m, spoil_m - shift_m};
  return Dump::lowest_spot_m(spoil_m, outlook.ground().height_at(spoil_m), others_m, outlook);
}

}  // namespace

Plan plan(const ExcavateJob& job, const Outlook& outlook, Tally& tally) {
  const auto tip_out = [&]() -> Plan {
    return Dump(job.spoil_m ? std::optional(tipping_spot_m(*job.spoil_m, outlook)) : std::nullopt,
                outlook);
  };
  const bool loaded = std::exchange(tally.loaded, false);
  if (loaded && outlook.machine().fill() > worth_tipping) return tip_out();
  if (!job.spoil_m && outlook.is_carrier_full()) return Rest(Rest::Signal::horn);

  const std::optional<Lane::Offer> offer = best_offer(job, outlook);
  // Soil that keeps falling back, or will not be cut, is left.
  if (offer) tally.fruitless = offer->gain_m3 < 0.9 * tally.least_left_m3 ? 0 : tally.fruitless + 1;
  if (!offer || (offer->pass.grading && tally.fruitless > most_idle_passes)) {
    if (!loaded) return Progress::done;
    tally.closing = true;
    return tip_out();
  }
  if (tally.fruitless > 4 * most_idle_passes) return Progress::given_up;
  if (tally.fruitless == 0) tally.least_left_m3 = offer->gain_m3;
  tally.loaded = true;
  return Dig(offer->pass, outlook);
}

}  // namespace berm
