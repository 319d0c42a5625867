#include "render/soil/surroundings.h"

#include <algorithm>

namespace berm {
namespace {

Footing footing_on(const GroundView& ground, const Vec3& point_m) {
  const Grid& grid = ground.site().grid;
  const Vec2 at = grid.coordinates(point_m.head<2>()).array() - 0.5;
  const Cell first{static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y()))};
  const Vec2 share = at - Vec2(first.x, first.y);
  const GroundSample corner = ground.sample(first);
  const Vec2 south(corner.z_m, ground.sample(first + Cell{1, 0}).z_m);
  const Vec2 north(ground.sample(first + Cell{0, 1}).z_m, ground.sample(first + Cell{1, 1}).z_m);
  const Vec2 row = south + share.y() * (north - south);
  const Vec2 along(1 - share.x(), share.x());
  const Vec3 normal = Vec3(row.x() - row.y(), along.dot(south - north), grid.cell_m).normalized();

  constexpr double half_open_depth_m = 1.3;
  const double depth_m = std::max(corner.original_z_m - point_m.z(), 0.0);
  return {normal.cast<float>(), static_cast<float>((point_m.z() - along.dot(row)) * normal.z()),
          static_cast<float>(1 / (1 + depth_m / half_open_depth_m))};
}

double distance_to_segment(const Vec2& point, const Vec2& from, const Vec2& to) {
  const Vec2 run = to - from;
  const double share = std::clamp((point - from).dot(run) / run.squaredNorm(), 0.0, 1.0);
  return (from + share * run - point).norm();
}

}  // namespace

Surroundings::Surroundings(const Scene& scene, const Frame& frame)
    : frame_(frame), ground_(scene.site, frame.ground) {
  if (frame.excavator) add_shell(scene.excavator->bucket.shell, frame.excavator->bucket);
  for (std::size_t i = 0; i < frame.blades.size(); ++i) {
    add_shell(scene.blades[i].shell, frame.blades[i]);
  }
  if (frame.truck) {
    add_shell(scene.truck->bed, frame.truck->body);
    bed_ = bed_site(scene);
  }
}

void Surroundings::add_shell(const ShellShape& shape, const Pose& pose) {
  Eigen::AlignedBox2d bounds_m;
  for (const Vec2& point_m : shape.profile_m) bounds_m.extend(point_m);
  shells_.push_back({&shape, pose.inverse(), bounds_m});
}

Footing Surroundings::footing(const Vec3f& point_m) const {
  if (bed_) {
    const Vec3 in_bed_m = shells_.back().from_world * point_m.cast<double>();
    const bool over_bed = (in_bed_m.head<2>().cwiseAbs() - bed_->grid.size_m() / 2).maxCoeff() < 0;
    if (over_bed && in_bed_m.z() > 0) {
      Footing on_load = footing_on(GroundView(*bed_, frame_.truck->load), in_bed_m);
      on_load.normal = frame_.truck->body.linear().cast<float>() * on_load.normal;
      return on_load;
    }
  }
  return footing_on(ground_, point_m.cast<double>());
}

float Surroundings::room_m(const Vec3f& point_m, float wanted_m) const {
  double room_m = wanted_m;
  for (const Shell& shell : shells_) {
    const Vec3 local_m = shell.from_world * point_m.cast<double>();
    const Vec2 in_profile_m(local_m.x(), local_m.z());
    const double past_side_m = std::abs(local_m.y()) - shell.shape->width_m / 2;
    const double past_profile_m = shell.bounds_m.exteriorDistance(in_profile_m);
    if (std::max(past_side_m, past_profile_m) > room_m) continue;

    // It may reach into the plate, but not out of the other side.
    const double slack_m = 0.4 * shell.shape->plate_m;
    if (shell.shape->side_plates)
      room_m = std::min(room_m, std::abs(past_side_m) + past_profile_m + slack_m);
    const std::vector<Vec2>& profile = shell.shape->profile_m;
    for (std::size_t i = 1; i < profile.size(); ++i) {
      const double to_plate_m = distance_to_segment(in_profile_m, profile[i - 1], profile[i]);
      room_m = std::min(room_m, to_plate_m + std::max(past_side_m, 0.0) + slack_m);
    }
  }
  return static_cast<float>(room_m);
}

}  // namespace berm
