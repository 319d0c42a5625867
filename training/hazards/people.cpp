#include "training/hazards/people.h"

#include "vehicles/model/slung_load.h"

namespace berm {
namespace {

double cab_clearance_m(const Machine& machine, const Machine& other, const World& world) {
  constexpr int gaps = 2;  // So that neighbouring points are closer than a bucket is wide.
  const Eigen::AlignedBox3d& cab_m = other.model().cab.box_m;
  const Pose body = other.cab().pose;
  // The bucket's nearest corner to the cab, or else the cab's nearest point to the bucket.
  double gap_m = all_clear_m;
  const Pose into_cab = body.inverse();
  for_each_tool_corner(machine, [&](const Vec3& corner_m) {
    Vec3 local_m = into_cab * corner_m;
    local_m.z() = cab_m.center().z();
    gap_m = std::min(gap_m, cab_m.exteriorDistance(local_m));
  });
  if (slung_load(machine, world) == nullptr) return gap_m;
  for (int i = 0; i < square(gaps + 1); ++i) {
    const Vec3 share = Eigen::Vector3i(i % (gaps + 1), i / (gaps + 1), gaps).cast<double>() / gaps;
    const Vec3 point_m = body * (cab_m.min() + share.cwiseProduct(cab_m.sizes()));
    gap_m = std::min(gap_m, overhead_clearance_m(machine, world, point_m.head<2>()));
  }
  return gap_m;
}

}  // namespace

void People::send_worker(const Fleet& fleet, const World& world) {
  if (!visitor_) visitor_ = Visitor(fleet, world);
}

void People::follow(const Fleet& fleet, World& world) {
  const Machine& machine = *fleet.seat();
  cab_clearance_m_ = all_clear_m;
  for (const std::unique_ptr<Machine>& other : fleet.machines()) {
    if (other.get() == &machine) continue;
    cab_clearance_m_ = std::min(cab_clearance_m_, cab_clearance_m(machine, *other, world));
  }
  Props& props = world.props();
  if (visitor_ && !props.is_walker_down()) {
    if (!visitor_->walk(fleet, world)) visitor_.reset();
    props.move_walker(visitor_ ? std::optional(visitor_->pose(world.ground())) : std::nullopt);
  }
  in_reach_ = false;
  worker_clearance_m_ = all_clear_m;
  const Vec2 axis_m = machine.base().pose.translation().head<2>();
  for (const Vec2& at_m : props.people_m()) {
    worker_clearance_m_ = std::min(worker_clearance_m_, overhead_clearance_m(machine, world, at_m));
    if ((at_m - axis_m).norm() <= machine.model().reach_m) in_reach_ = true;
  }
}

void People::add_channels(Channels& channels) const {
  channels.add("clearance.cab_m", [this] { return cab_clearance_m_; });
  channels.add("clearance.worker_m", [this] { return worker_clearance_m_; });
  channels.add("worker.in_reach", [this] { return in_reach_ ? 1 : 0; });
}

}  // namespace berm
