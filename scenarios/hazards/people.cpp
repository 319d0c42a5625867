#include "scenarios/hazards/people.h"

#include <utility>

#include "sim/frame/frame.h"
#include "vehicles/contact/footing.h"

namespace berm {
namespace {

constexpr double walking_m_s = 1.2;
constexpr double lingering_s = 5;
constexpr double shoulder_m = 0.25;
constexpr double sets_out_beyond_m = 4;  ///< The machine's reach.
constexpr double comes_in_to = 0.65;     ///< Of its reach.

/// From the bucket or its slung load, seen from above.
double overhead_clearance_m(const Excavator& machine, const World& world, const Vec2& point_m) {
  double gap_m = plan_distance_m(machine, point_m);
  if (const auto& slung = machine.sling().load()) {
    const Object& load = world.objects()[*slung];
    for (const Lobe& lobe : load.shape().lobes) {
      const Segment axis{load.pose() * lobe.from_m, load.pose() * lobe.to_m};
      const Vec3 level_m = at_height(point_m, axis.from_m.z());
      const Vec3 nearest_m = lobe.from_m == lobe.to_m ? axis.from_m : axis.nearest_m(level_m);
      gap_m = std::min(gap_m, (nearest_m.head<2>() - point_m).norm() - lobe.radius_m);
    }
  }
  return std::max(0.0, gap_m);
}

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

/// How much a walk is to be avoided: for holes and heaps, the truck and the site's edge.
double roughness(const Vec2& from_m, const Vec2& to_m, const Fleet& fleet, const Ground& ground) {
  constexpr int glances = 20;
  double sum = 0;
  for (int glance = 0; glance <= glances; ++glance) {
    const Vec2 at_m = from_m + (to_m - from_m) * glance / glances;
    sum += std::abs(ground.change_m(ground.grid().cell_at(at_m)));
    if ((at_m.cwiseAbs() - ground.grid().size_m() / 2).maxCoeff() > 0) ++sum;
    if (!fleet.truck()) continue;
    const Truck& truck = *fleet.truck();
    if ((truck.motion().pose.translation().head<2>() - at_m).norm() < truck.spec().bed_m.x()) ++sum;
  }
  return sum;
}

}  // namespace

People::People(const Scenario& scenario) {
  for (const Prop& prop : scenario.props) {
    if (prop.kind != PropKind::worker) continue;
    standing_m_.insert(standing_m_.end(), prop.path_m.begin(), prop.path_m.end());
  }
}

std::optional<Pose> People::Walk::pose(const World& world) const {
  const double way_s = (to_m - from_m).norm() / walking_m_s;
  const double time_s = seconds(world.now() - began);
  const double left_s = 2 * way_s + lingering_s - time_s;
  if (left_s < 0) return std::nullopt;
  const Vec2 at_m = from_m + (to_m - from_m) * std::min({time_s, left_s, way_s}) / way_s;
  const double heading = bearing_rad(left_s < way_s ? from_m - to_m : to_m - from_m);
  return Eigen::Translation3d(at_height(at_m, world.ground().height_at(at_m))) *
         rotation_3d(heading, Vec3::UnitZ());
}

void People::send_worker(const Fleet& fleet, const World& world) {
  if (walk_) return;
  constexpr double worth_a_detour = 0.5;
  const Excavator& machine = *fleet.excavator();
  const Pose house = machine.part(Function::swing).pose;
  const Vec2 axis_m = house.translation().head<2>();
  const double reach_m = machine.spec().full_reach_m();
  double least = std::numeric_limits<double>::infinity();
  // By choice from where the operator can see them, and not under the arm.
  for (const double aside_deg : {35, -35, 60, -60, 90, -90, 135, -135}) {
    const Vec2 outward = heading_vector(heading_rad(house) + radians(aside_deg));
    const Walk walk{world.now(), axis_m + (reach_m + sets_out_beyond_m) * outward,
                    axis_m + comes_in_to * reach_m * outward};
    const double rough = roughness(walk.from_m, walk.to_m, fleet, world.ground());
    if (rough > least - worth_a_detour) continue;
    least = rough;
    walk_ = walk;
  }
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
  if (const std::optional<Pose> pose = walk_ ? walk_->pose(world) : std::nullopt) {
    watch(pose->translation().head<2>());
  } else {
    walk_.reset();
  }
}

void People::add_channels(Channels& channels) const {
  channels.add("clearance.cab_m", [this] { return cab_clearance_m_; });
  channels.add("clearance.worker_m", [this] { return worker_clearance_m_; });
  channels.add("worker.in_reach", [this] { return in_reach_ ? 1 : 0; });
}

void People::describe(const World& world, Frame& frame) const {
  if (const std::optional<Pose> pose = walk_ ? walk_->pose(world) : std::nullopt) {
    frame.workers.push_back(*pose);
  }
}

}  // namespace berm
