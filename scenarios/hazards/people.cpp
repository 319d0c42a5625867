#include "scenarios/hazards/people.h"

#include <utility>

#include "sim/frame/frame.h"

namespace berm {
namespace {

constexpr double shoulder_m = 0.25;

double cab_clearance_m(const Excavator& machine, const Truck& truck, const World& world) {
  constexpr int gaps = 2;  // So that neighbouring points are closer than a bucket is wide.
  const Box& cab_m = truck.shape().cab_m;
  const Pose body = truck.motion().pose;
  // The bucket's nearest corner to the cab, or else the cab's nearest point to the bucket.
  double gap_m = all_clear_m;
  const Pose into_truck = body.inverse();
  for_each_bucket_corner(machine, [&](const Vec3& corner_m) {
    Vec3 local_m = into_truck * corner_m;
    local_m.z() = cab_m.center().z();
    gap_m = std::min(gap_m, cab_m.exteriorDistance(local_m));
  });
  if (!machine.sling().load()) return gap_m;
  for (int i = 0; i < square(gaps + 1); ++i) {
    const Vec3 share = Eigen::Vector3i(i % (gaps + 1), i / (gaps + 1), gaps).cast<double>() / gaps;
    const Vec3 point_m = body * (cab_m.min() + share.cwiseProduct(cab_m.sizes()));
    gap_m = std::min(gap_m, overhead_clearance_m(machine, world, point_m.head<2>()));
  }
  return gap_m;
}

}  // namespace

People::People(const Scenario& scenario) {
  for (const Prop& prop : scenario.props) {
    if (prop.kind != PropKind::worker) continue;
    standing_m_.insert(standing_m_.end(), prop.path_m.begin(), prop.path_m.end());
  }
}

void People::send_worker(const Fleet& fleet, const World& world) {
  if (!visitor_) visitor_ = Visitor(fleet, world);
}

void People::follow(const Fleet& fleet, World& world) {
  const Excavator& machine = *fleet.excavator();
  if (fleet.truck()) cab_clearance_m_ = cab_clearance_m(machine, *fleet.truck(), world);
  const bool was_touching = std::exchange(touching_, false);
  in_reach_ = false;
  worker_clearance_m_ = all_clear_m;
  const auto watch = [&](const Vec2& at_m) {
    worker_clearance_m_ = std::min(worker_clearance_m_, overhead_clearance_m(machine, world, at_m));
    const Vec2 axis_m = machine.undercarriage().pose.translation().head<2>();
    if ((at_m - axis_m).norm() > machine.spec().full_reach_m()) return;
    in_reach_ = true;
    for (const double height_m : {0.25, 0.9, 1.55}) {
      const Vec3 point_m = at_height(at_m, world.ground().height_at(at_m) + height_m);
      const NearestPart nearest = nearest_part(machine, world.bodies(), point_m);
      if (nearest.gap_m > shoulder_m || std::exchange(touching_, true) || was_touching) continue;
      world.events().push_back({world.now(), "worker-hit", nearest.solid->name, point_m});
    }
  };
  std::ranges::for_each(standing_m_, watch);
  if (visitor_ && !visitor_->walk(fleet, world)) visitor_.reset();
  if (visitor_) watch(visitor_->at_m());
}

void People::add_channels(Channels& channels) const {
  channels.add("clearance.cab_m", [this] { return cab_clearance_m_; });
  channels.add("clearance.worker_m", [this] { return worker_clearance_m_; });
  channels.add("worker.in_reach", [this] { return in_reach_ ? 1 : 0; });
}

void People::describe(const World& world, Frame& frame) const {
  if (visitor_) frame.workers.push_back(visitor_->pose(world.ground()));
}

}  // namespace berm
