#include "render/soil/surroundings.h"

#include <algorithm>
#include <span>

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

Vec2 offset_from_segment(const Vec2& point, const Vec2& from, const Vec2& to) {
  const Vec2 run = to - from;
  const double share = std::clamp((point - from).dot(run) / run.squaredNorm(), 0.0, 1.0);
  return point - from - share * run;
}

}  // namespace

Surroundings::Surroundings(const Scene& scene, const Frame& frame)
    : ground_(scene.site, frame.ground) {
  for (const PosedTool& tool : tools_of(scene, frame)) add_shell(tool.shape.shell, tool.pose);
  for (std::size_t i = 0; i < frame.blades.size(); ++i) {
    add_shell(scene.blades[i].shell, frame.blades[i]);
  }
  tools_ = shells_.size();
  for (const PosedBed& bed : beds_of(scene, frame)) {
    add_shell(bed.shape.shell, bed.pose);
    loads_.push_back({bed_site(scene.site, bed.shape), &bed.load, bed.pose.inverse()});
  }
}

void Surroundings::add_shell(const ShellShape& shape, const Pose& pose) {
  Eigen::AlignedBox2d bounds_m;
  for (const Vec2& point_m : shape.profile_m) bounds_m.extend(point_m);
  shells_.push_back({&shape, pose.inverse(), bounds_m});
}

Footing Surroundings::footing(const Vec3f& point_m) const {
  for (const BedLoad& load : loads_) {
    const Vec3 in_bed_m = load.from_world * point_m.cast<double>();
    const bool over_bed =
        (in_bed_m.head<2>().cwiseAbs() - load.site.grid.size_m() / 2).maxCoeff() < 0;
    if (over_bed && in_bed_m.z() > 0) {
      Footing on_load = footing_on(GroundView(load.site, *load.surface), in_bed_m);
      on_load.normal = load.from_world.linear().transpose().cast<float>() * on_load.normal;
      return on_load;
    }
  }
  return footing_on(ground_, point_m.cast<double>());
}

ToolNear Surroundings::nearest_tool(const Vec3f& point_m) const {
  ToolNear nearest;
  for (const Shell& shell : std::span(shells_).first(tools_)) {
    const Vec3 local_m = shell.from_world * point_m.cast<double>();
    const double distance_m =
        std::max(shell.bounds_m.exteriorDistance(Vec2(local_m.x(), local_m.z())),
                 std::abs(local_m.y()) - shell.shape->width_m / 2);
    if (distance_m >= nearest.distance_m) continue;
    const Vec2 back = (shell.shape->profile_m[1] - shell.shape->profile_m[0]).normalized();
    Eigen::Matrix3d floor;
    floor << in_plane(back), Vec3::UnitY(), in_plane({-back.y(), back.x()});
    nearest = {distance_m,
               Eigen::Quaternionf((shell.from_world.linear().transpose() * floor).cast<float>())};
  }
  return nearest;
}

template <class Visit>
void Surroundings::for_plates_near(const Vec3f& point_m, float reach_m, Visit visit) const {
  for (const Shell& shell : shells_) {
    const Vec3 local_m = shell.from_world * point_m.cast<double>();
    const Vec2 in_profile_m(local_m.x(), local_m.z());
    const double past_side_m = std::abs(local_m.y()) - shell.shape->width_m / 2;
    const double past_profile_m = shell.bounds_m.exteriorDistance(in_profile_m);
    if (std::max(past_side_m, past_profile_m) > reach_m) continue;

    const auto from_plate = [&](const Vec3& offset_m, double beyond_m) {
      const double distance_m = offset_m.norm() + beyond_m;
      if (distance_m > reach_m) return;
      visit(distance_m, shell.from_world.linear().transpose() * offset_m.normalized(),
            shell.shape->plate_m);
    };
    if (shell.shape->side_plates) {
      from_plate({0, local_m.y() < 0 ? -past_side_m : past_side_m, 0}, past_profile_m);
    }
    const std::vector<Vec2>& profile = shell.shape->profile_m;
    for (std::size_t i = 1; i < profile.size(); ++i) {
      const Vec2 offset_m = offset_from_segment(in_profile_m, profile[i - 1], profile[i]);
      from_plate({offset_m.x(), 0, offset_m.y()}, std::max(past_side_m, 0.0));
    }
  }
}

Vec3f Surroundings::clear_of_steel(const Vec3f& point_m, float radius_m) const {
  Vec3 shift_m = Vec3::Zero();
  for_plates_near(point_m, radius_m, [&](double distance_m, const Vec3& away, double) {
    shift_m += away * std::max(radius_m - distance_m - shift_m.dot(away), 0.0);
  });
  return point_m + shift_m.cast<float>();
}

float Surroundings::room_m(const Vec3f& point_m, float wanted_m) const {
  double room_m = wanted_m;
  for_plates_near(point_m, wanted_m, [&](double distance_m, const Vec3&, double plate_m) {
    // It may reach into the plate, but not out of the other side.
    room_m = std::min(room_m, distance_m + 0.3 * plate_m);
  });
  return static_cast<float>(room_m);
}

}  // namespace berm
