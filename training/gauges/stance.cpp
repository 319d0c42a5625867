#include "training/gauges/stance.h"

#include "vehicles/model/tool_height.h"

namespace berm {
namespace {

/// A bucket rests on the ground once that bears this share of the machine's weight.
constexpr double resting_share = 0.05;
constexpr double edge_sought_m = 2;
constexpr double edge_glance_m = 0.1;
constexpr double travelling_m_s = 0.15;

/// Of the highest idler or sprocket above the ground. One that overhangs a hole has not lifted.
double track_lift_m(const Machine& machine, const Ground& ground) {
  const Pose base = machine.base().pose;
  double lift_m = 0;
  for (const Vec3& foot_m : machine.model().feet_m) {
    const Vec3 point_m = base * foot_m;
    const Cell cell = ground.grid().cell_at(point_m.head<2>());
    lift_m = std::max(lift_m,
                      point_m.z() - std::max<double>(ground.height(cell), ground.surveyed_z(cell)));
  }
  return lift_m;
}

/// Looks outward from points round the tracks.
double edge_clearance_m(const Machine& machine, const Ground& ground) {
  constexpr int gaps = 4;
  const Pose base = machine.base().pose;
  const Eigen::AlignedBox2d& outline_m = machine.model().outline_m;
  const Vec2 half_m = outline_m.sizes() / 2;
  int nearest = static_cast<int>(edge_sought_m / edge_glance_m);
  for (const Vec2& outward : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)}) {
    const Vec2 stride_m = edge_glance_m * (base.linear() * at_height(outward, 0)).head<2>();
    for (int place = -gaps; place <= gaps; ++place) {
      const Vec2 local_m = outline_m.center() +
                           (outward + outward.unitOrthogonal() * place / gaps).cwiseProduct(half_m);
      const Vec2 from_m = (base * at_height(local_m, 0)).head<2>();
      for (int glance = 0; glance < nearest; ++glance) {
        const Cell cell = ground.grid().cell_at(from_m + glance * stride_m);
        if (ground.change_m(cell) < -excavation_m) nearest = glance;
      }
    }
  }
  return nearest * edge_glance_m;
}

}  // namespace

double bucket_height_m(const Machine& machine, const Ground& ground) {
  const Pose bucket = machine.tool_motion().pose;
  const auto on_site = [&](const Vec2& on_bucket_m, double left_m) -> Vec3 {
    return bucket * in_plane(on_bucket_m, left_m);
  };
  return height_above_ground_m(machine.model().tool->shape.shell, ground, on_site);
}

TravelSpeeds travel_speeds(const Machine& machine) {
  TravelSpeeds speeds;
  int motors = 0;
  for (LeverIndex lever = 0; lever < machine.model().levers.size(); ++lever) {
    if (machine.model().levers[lever].role != LeverRole::travel) continue;
    const double speed_m_s = std::abs(machine.stroke(lever).speed_m_s);
    speeds.mean_m_s += (speed_m_s - speeds.mean_m_s) / ++motors;
    speeds.fastest_m_s = std::max(speeds.fastest_m_s, speed_m_s);
  }
  return speeds;
}

void add_stance_channels(const Machine& machine, const Ground& ground, Channels& channels) {
  channels.add("bucket.height_m", [&] {
    // It may rest on the rim of a cut, with all of its corners in the air.
    const double height_m = bucket_height_m(machine, ground);
    const double weight_n = machine.model().mass_kg * ground.site().gravity_m_s2;
    const Tool& tool = *machine.model().tool->tool;
    const bool rests = tool.soil_force_n().z() > resting_share * weight_n;
    return rests ? std::min(0.0, height_m) : height_m;
  });
  channels.add("base.lift_m", [&] { return track_lift_m(machine, ground); });
  channels.add("clearance.edge_m", [&] { return edge_clearance_m(machine, ground); });
  channels.add("machine.travelling",
               [&] { return travel_speeds(machine).fastest_m_s > travelling_m_s ? 1 : 0; });
}

}  // namespace berm
