#include "scenarios/gauges/loading.h"

#include <utility>

#include "scenarios/hazards/distances.h"

namespace berm {
namespace {

constexpr double pouring_above_per_s = 0.1;  ///< Less is a trickle off the heap.
constexpr double pouring_lag_s = 0.2;

}  // namespace

void Loading::follow() {
  const double fill = fleet_->excavator()->fill();
  const double leaving_per_s = (std::exchange(fill_, fill) - fill) / step_s;
  pouring_per_s_ += (leaving_per_s - pouring_per_s_) * step_s / pouring_lag_s;
  if (!fleet_->truck()) return;
  const Truck& truck = *fleet_->truck();
  if (std::exchange(in_place_, truck.in_place()) && !in_place_) sent_ = truck.payload();
}

Loading::Drop Loading::drop() const {
  if (pouring_per_s_ < pouring_above_per_s) return {};
  const Excavator& machine = *fleet_->excavator();
  double underside_m = machine.tip_m().z();
  for_each_bucket_corner(
      machine, [&](const Vec3& corner_m) { underside_m = std::min(underside_m, corner_m.z()); });
  const Vec3 spout_m = at_height(machine.tip_m().head<2>(), underside_m);
  if (const std::optional<Truck>& truck = fleet_->truck()) {
    // Teeth that are just outside the bed still pour into it.
    const Vec3 local_m = truck->motion().pose.inverse() * spout_m;
    const Vec3& bed_m = truck->spec().bed_m;
    const double outside_m = (local_m.cwiseAbs() - bed_m / 2).head<2>().maxCoeff();
    if (outside_m < machine.spec().shape.bucket.shell.width_m / 2) {
      const double top_m = std::max(bed_m.z(), truck->bed().ground().height_at(local_m.head<2>()));
      return {.truck_m = std::max(0.0, local_m.z() - top_m)};
    }
  }
  // Filling a hole from the level of its rim is no fault.
  const Cell cell = ground_->grid().cell_at(spout_m.head<2>());
  const double top_m = std::max<double>(ground_->height(cell), ground_->surveyed_z(cell));
  return {.ground_m = std::max(0.0, underside_m - top_m)};
}

double Loading::share_loaded() const {
  if (!fleet_->truck()) return 0;
  const Bed& bed = fleet_->truck()->bed();
  const double loaded_kg = kilograms(bed.load_g() + bed.hauled_g());
  return loaded_kg > 0 ? loaded_kg / std::max(loaded_kg, kilograms(ground_->bank_removed())) : 0;
}

void Loading::add_channels(Channels& channels) const {
  channels.add("loading.payload",
               [this] { return fleet_->truck() ? fleet_->truck()->payload() : 0; });
  channels.add("loading.sent", [this] { return sent_; });
  channels.add("loading.share", [this] { return share_loaded(); });
  channels.add("drop.truck_m", [this] { return drop().truck_m; });
  channels.add("drop.ground_m", [this] { return drop().ground_m; });
}

}  // namespace berm
