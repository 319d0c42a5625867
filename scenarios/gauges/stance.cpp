#include "scenarios/gauges/stance.h"

namespace berm {
namespace {

constexpr double edge_sought_m = 2;
constexpr double edge_glance_m = 0.1;
constexpr double travelling_m_s = 0.15;

/// Of the highest idler or sprocket above the ground. One that overhangs a hole has not lifted.
double track_lift_m(const Excavator& machine, const Ground& ground) {
  const UndercarriageShape& tracks = machine.spec().shape.undercarriage;
  const Pose base = machine.undercarriage().pose;
  double lift_m = 0;
  for (const double x : {-0.5, 0.5}) {
    for (const double y : {-0.5, 0.5}) {
      const Vec3 point_m = base * Vec3(x * tracks.roller_base_m, y * tracks.gauge_m, 0);
      const Cell cell = ground.grid().cell_at(point_m.head<2>());
      lift_m = std::max(
          lift_m, point_m.z() - std::max<double>(ground.height(cell), ground.surveyed_z(cell)));
    }
  }
  return lift_m;
}

/// Looks outward from points round the tracks.
double edge_clearance_m(const Excavator& machine, const Ground& ground) {
  constexpr int gaps = 4;
  const UndercarriageShape& tracks = machine.spec().shape.undercarriage;
  const Pose base = machine.undercarriage().pose;
  const Vec2 half_m(tracks.length_m / 2, (tracks.gauge_m + tracks.shoe_m) / 2);
  int nearest = static_cast<int>(edge_sought_m / edge_glance_m);
  for (const Vec2& outward : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)}) {
    const Vec2 stride_m = edge_glance_m * (base.linear() * at_height(outward, 0)).head<2>();
    for (int place = -gaps; place <= gaps; ++place) {
      const Vec2 local_m = (outward + outward.unitOrthogonal() * place / gaps).cwiseProduct(half_m);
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

double bucket_height_m(const Excavator& machine, const Ground& ground) {
  const Pose bucket = machine.part(Function::bucket).pose;
  const auto on_site = [&](const Vec2& on_bucket_m, double left_m) -> Vec3 {
    return bucket * in_plane(on_bucket_m, left_m);
  };
  return height_above_ground_m(machine.spec().shape.bucket.shell, ground, on_site);
}

Vec2 track_speeds_m_s(const Excavator& machine) {
  return Track::sprocket_radius_m(machine.spec().shape.undercarriage) *
         Vec2(machine.rate_rad_s(Function::left_track), machine.rate_rad_s(Function::right_track));
}

void add_stance_channels(const Excavator& machine, const Ground& ground, Channels& channels) {
  channels.add("bucket.height_m", [&] { return bucket_height_m(machine, ground); });
  channels.add("base.lift_m", [&] { return track_lift_m(machine, ground); });
  channels.add("clearance.edge_m", [&] { return edge_clearance_m(machine, ground); });
  channels.add("machine.travelling", [&] {
    return track_speeds_m_s(machine).cwiseAbs().maxCoeff() > travelling_m_s ? 1 : 0;
  });
}

}  // namespace berm
