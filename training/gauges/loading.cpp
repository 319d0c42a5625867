#include "training/gauges/loading.h"

#include <utility>

#include "training/hazards/distances.h"

namespace berm {
namespace {

constexpr double pouring_above_per_s = 0.1;  ///< Less is a trickle off the heap.
constexpr double pouring_lag_s = 0.2;

}  // namespace

void Loading::follow() {
  const double fill = fleet_->seat()->fill();
  const double leaving_per_s = (std::exchange(fill_, fill) - fill) / step_s;
  pouring_per_s_ += (leaving_per_s - pouring_per_s_) * step_s / pouring_lag_s;
  const Machine* loaded = carrier();
  if (loaded == nullptr) return;
  if (std::exchange(in_place_, loaded->in_place()) && !in_place_) sent_ = loaded->payload();
}

const Machine* Loading::carrier() const {
  const Machine* fullest = nullptr;
  for (const std::unique_ptr<Machine>& other : fleet_->machines()) {
    if (!other->model().bed || fleet_->loader_of(*other) != fleet_->seat()) continue;
    if (fullest == nullptr || other->payload() > fullest->payload()) fullest = other.get();
  }
  return fullest;
}

Loading::Drop Loading::drop() const {
  if (pouring_per_s_ < pouring_above_per_s) return {};
  const Machine& machine = *fleet_->seat();
  double underside_m = machine.tip_m().z();
  for_each_tool_corner(
      machine, [&](const Vec3& corner_m) { underside_m = std::min(underside_m, corner_m.z()); });
  const Vec3 spout_m = at_height(machine.tip_m().head<2>(), underside_m);
  for (const std::unique_ptr<Machine>& other : fleet_->machines()) {
    if (!other->model().bed) continue;
    // Teeth that are just outside the bed still pour into it.
    const Vec3 local_m = other->bed_motion().pose.inverse() * spout_m;
    const Vec3& bed_m = other->model().bed->size_m;
    const double outside_m = (local_m.cwiseAbs() - bed_m / 2).head<2>().maxCoeff();
    if (outside_m < machine.model().tool->shape.shell.width_m / 2) {
      const double top_m =
          std::max(bed_m.z(), other->model().bed->bed->ground().height_at(local_m.head<2>()));
      return {.bed_m = std::max(0.0, local_m.z() - top_m)};
    }
  }
  // Filling a hole from the level of its rim is no fault.
  const Cell cell = ground_->grid().cell_at(spout_m.head<2>());
  const double top_m = std::max<double>(ground_->height(cell), ground_->surveyed_z(cell));
  return {.ground_m = std::max(0.0, underside_m - top_m)};
}

double Loading::share_loaded() const {
  double loaded_kg = 0;
  for (const std::unique_ptr<Machine>& other : fleet_->machines()) {
    const auto& mount = other->model().bed;
    if (mount) loaded_kg += kilograms(mount->bed->load_g() + mount->bed->hauled_g());
  }
  return loaded_kg > 0 ? loaded_kg / std::max(loaded_kg, kilograms(ground_->bank_removed())) : 0;
}

void Loading::add_channels(Channels& channels) const {
  channels.add("loading.payload",
               [this] { return carrier() != nullptr ? carrier()->payload() : 0; });
  channels.add("loading.sent", [this] { return sent_; });
  channels.add("loading.share", [this] { return share_loaded(); });
  channels.add("drop.truck_m", [this] { return drop().bed_m; });
  channels.add("drop.ground_m", [this] { return drop().ground_m; });
}

}  // namespace berm
