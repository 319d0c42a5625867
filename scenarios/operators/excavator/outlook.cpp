#include "scenarios/operators/excavator/outlook.h"

#include <fmt/core.h>

#include <algorithm>

#include "vehicles/running_gear/footing.h"

namespace berm {
namespace {

constexpr double reach_tolerance_m = 0.05;
constexpr double carrier_margin_m = 0.25;
constexpr double still_rad_s = 0.01;
constexpr double still_m_s = 0.01;

}  // namespace

Outlook::Outlook(const Excavator& machine, const Machine* carrier, const Fleet& fleet,
                 const World& world, const Scenario& scenario)
    : machine_(&machine),
      carrier_(carrier),
      world_(&world),
      scenario_(&scenario),
      house_(machine.part(Function::swing).pose),
      angles_(machine.arm_angles()) {
  for (const Function joint : arm_functions) {
    rates_rad_s_[index_of(joint)] = machine.rate_rad_s(joint);
  }
  for (const std::unique_ptr<Machine>& other : fleet.machines()) {
    if (!other->model().bed) continue;
    const Pose bed = other->bed_motion().pose;
    carriers_.push_back({&other->model(), bed, bed.inverse()});
  }
}

Vec2 Outlook::in_plane_m(const Vec3& point_m) const {
  const Vec3 local_m = house_.inverse() * point_m;
  return {local_m.head<2>().norm(), local_m.z()};
}

double Outlook::swing_to_rad(const Vec3& point_m) const {
  return bearing_rad((house_.inverse() * point_m).head<2>());
}

Vec2 Outlook::place_m(const Vec2& on_bucket_m) const {
  return machine().linkage().locate(angles_, on_bucket_m);
}

Eigen::Matrix<double, 2, 3> Outlook::jacobian(const Vec2& on_bucket_m) const {
  const Pose inward = house_.inverse();
  Eigen::Matrix<double, 2, 3> columns;
  for (const Function joint : arm_functions) {
    const Vec3 pivot_m = inward * machine().part(joint).pose.translation();
    const Vec2 arm_m = place_m(on_bucket_m) - Vec2(pivot_m.x(), pivot_m.z());
    columns.col(index_of(joint)) = Vec2(-arm_m.y(), arm_m.x());
  }
  return columns;
}

Vec2 Outlook::velocity_m_s(const Vec2& on_bucket_m) const {
  return jacobian(on_bucket_m) * rates_rad_s_;
}

double Outlook::attitude_for(double rake_rad) const {
  return rake_rad - bearing_rad(shell().profile_m[1] - shell().profile_m[0]) - pitch_rad(house_);
}

double Outlook::carrying_rake_rad() const {
  const std::vector<Vec2>& profile_m = shell().profile_m;
  return bearing_rad(profile_m[1] - profile_m[0]) - pi -
         bearing_rad(profile_m.front() - profile_m.back());
}

double Outlook::underside_m(double rake_rad) const {
  const Eigen::Matrix2d turn = rotation_2d(attitude_for(rake_rad) + pitch_rad(house_));
  double lowest_m = 0;
  for (const Vec2& point_m : shell().profile_m) lowest_m = std::min(lowest_m, (turn * point_m).y());
  return -lowest_m;
}

double Outlook::obstacle_z_m(const Vec2& point_m) const {
  const double ground_z_m = ground().height(ground().grid().cell_at(point_m));
  for (const Carrier& carrier : carriers_) {
    const Vec2 local_m = (carrier.into_bed * at_height(point_m, ground_z_m)).head<2>();
    const Vec3& bed_m = carrier.model->bed->size_m;
    const Eigen::AlignedBox3d& cab_m = carrier.model->cab.box_m;
    if (std::abs(local_m.y()) > bed_m.y() / 2 + carrier_margin_m ||
        local_m.x() < -bed_m.x() / 2 - carrier_margin_m ||
        local_m.x() > cab_m.max().x() + carrier_margin_m) {
      continue;
    }
    const double top_m = local_m.x() > bed_m.x() / 2
                             ? cab_m.max().z()
                             : carrier.model->bed->bed->ground().height_at(local_m);
    return (carrier.bed * at_height(local_m, std::max(bed_m.z(), top_m))).z();
  }
  return ground_z_m;
}

bool Outlook::can_reach(const Vec2& on_bucket_m, const Vec3& point_m) const {
  const ArmLinkage& linkage = machine().linkage();
  const Vec2 target_m = in_plane_m(point_m);
  const ArmAngles nearest = linkage.reach(on_bucket_m, target_m, angles_.sum());
  return (linkage.locate(nearest, on_bucket_m) - target_m).norm() < reach_tolerance_m &&
         target_m.x() > machine().spec().shape.undercarriage.length_m / 2;
}

void Outlook::require_reach(const Vec2& on_bucket_m, const Vec3& point_m,
                            std::string_view what) const {
  if (can_reach(on_bucket_m, point_m)) return;
  const Vec3 offset_m = point_m - machine().base().pose.translation();
  throw CannotDo(fmt::format(
      "{} is out of reach: it is {:.2f} m from the swing axis and {:.2f} m {} the tracks", what,
      offset_m.head<2>().norm(), std::abs(offset_m.z()), offset_m.z() < 0 ? "below" : "above"));
}

bool Outlook::is_still() const {
  return rates_rad_s_.cwiseAbs().maxCoeff() < still_rad_s &&
         std::abs(machine().rate_rad_s(Function::swing)) < still_rad_s &&
         machine().base().velocity_m_s.norm() < still_m_s;
}

}  // namespace berm
