#include "vehicles/kinds/excavator/linkage/arm_linkage.h"

#include <algorithm>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"

namespace berm {
namespace {

/// A cylinder or link: origin at its first pin, x toward its second.
struct Strut {
  Pose pose = Pose::Identity();
  double length_m = 0;
};

Strut strut_between(const Pose& part, const Vec2& from_m, const Vec2& to_m) {
  return {part * Eigen::Translation3d(in_plane(from_m)) *
              rotation_3d(bearing_rad(to_m - from_m), -Vec3::UnitY()),
          (to_m - from_m).norm()};
}

}  // namespace

ArmLinkage::ArmLinkage(ExcavatorShape shape) : shape_(std::move(shape)) {
  for (const Function joint : arm_functions) {
    const CylinderShape& ram = cylinder(joint);
    const double closed_rad = joint_angle(shape_, joint, ram.closed_m).value();
    const double open_rad = joint_angle(shape_, joint, ram.closed_m + ram.stroke_m).value();
    lowest_[index_of(joint)] = std::min(closed_rad, open_rad);
    highest_[index_of(joint)] = std::max(closed_rad, open_rad);
  }
}

const CylinderShape& ArmLinkage::cylinder(Function joint) const {
  return cylinder_of(shape_, joint);
}

double ArmLinkage::extension_m(Function joint, double angle_rad) const {
  const double within_rad =
      std::clamp(angle_rad, lowest_[index_of(joint)], highest_[index_of(joint)]);
  const CylinderShape& ram = cylinder(joint);
  const double out_m = (*rod_end(shape_, joint, within_rad) - ram.base_pin_m).norm() - ram.closed_m;
  // The linkage need not close beyond a stop, so any overrun is taken as straight.
  return angle_rad == within_rad ? out_m
                                 : out_m + (angle_rad - within_rad) * lever_m(joint, within_rad);
}

double ArmLinkage::lever_m(Function joint, double angle_rad) const {
  constexpr double nudge_rad = 1e-5;
  const double at_rad = std::clamp(angle_rad, lowest_[index_of(joint)] + 2 * nudge_rad,
                                   highest_[index_of(joint)] - 2 * nudge_rad);
  return (extension_m(joint, at_rad + nudge_rad) - extension_m(joint, at_rad - nudge_rad)) /
         (2 * nudge_rad);
}

Vec2 ArmLinkage::locate(const ArmAngles& angles, const Vec2& on_bucket_m) const {
  Vec2 point_m = on_bucket_m;
  for (const Function joint : {Function::bucket, Function::stick, Function::boom}) {
    point_m = pivot_of(shape_, joint) + turned(point_m, angles[index_of(joint)]);
  }
  return point_m;
}

Vec2 ArmLinkage::bend_to(const Vec2& on_stick_m, const Vec2& place_m) const {
  const Vec2 elbow_m(shape_.boom.length_m, 0);
  const Vec2 span_m = place_m - shape_.house.boom_pin_m;
  const double cosine = (span_m.squaredNorm() - elbow_m.squaredNorm() - on_stick_m.squaredNorm()) /
                        (2 * elbow_m.x() * on_stick_m.norm());
  const auto stick_within = [&](double angle_rad) {
    return std::clamp(angle_rad - bearing_rad(on_stick_m), lowest_[1], highest_[1]);
  };
  const double stick_rad = stick_within(-portable::acos(std::clamp(cosine, -1.0, 1.0)));
  const double boom_rad =
      bearing_rad(span_m) - bearing_rad(elbow_m + turned(on_stick_m, stick_rad));
  const double within_rad = std::clamp(boom_rad, lowest_[0], highest_[0]);
  if (within_rad == boom_rad) return {boom_rad, stick_rad};
  return {within_rad, stick_within(bearing_rad(turned(span_m, -within_rad) - elbow_m))};
}

ArmAngles ArmLinkage::reach_with_pivot(const Vec2& pivot_m, double attitude_rad) const {
  const Vec2 bend = bend_to({shape_.stick.length_m, 0}, pivot_m);
  return limited({bend[0], bend[1], attitude_rad - bend.sum()});
}

ArmAngles ArmLinkage::reach_with_bucket_at(double bucket_rad, const Vec2& on_bucket_m,
                                           const Vec2& place_m) const {
  const Vec2 bend =
      bend_to(Vec2(shape_.stick.length_m, 0) + turned(on_bucket_m, bucket_rad), place_m);
  return {bend[0], bend[1], bucket_rad};
}

ArmAngles ArmLinkage::reach(const Vec2& on_bucket_m, const Vec2& place_m,
                            double attitude_rad) const {
  constexpr double exact_m = 1e-6;
  constexpr int halvings = 12;
  const auto miss_m = [&](const ArmAngles& angles) {
    return (locate(angles, on_bucket_m) - place_m).norm();
  };
  ArmAngles wished = reach_with_pivot(place_m - turned(on_bucket_m, attitude_rad), attitude_rad);
  if (miss_m(wished) < exact_m) return wished;
  ArmAngles best = reach_with_bucket_at(wished[2], on_bucket_m, place_m);
  if (miss_m(best) < exact_m) return best;

  // A straight bucket reaches farthest, and a curled one nearest.
  for (const double extreme_rad : {std::clamp(0.0, lowest_[2], highest_[2]), lowest_[2]}) {
    const ArmAngles extreme = reach_with_bucket_at(extreme_rad, on_bucket_m, place_m);
    if (miss_m(extreme) < miss_m(best)) best = extreme;
    if (miss_m(best) < exact_m) break;
  }
  if (miss_m(best) >= exact_m) return best;
  double short_rad = wished[2];
  for (int halving = 0; halving < halvings; ++halving) {
    const ArmAngles trial = reach_with_bucket_at((short_rad + best[2]) / 2, on_bucket_m, place_m);
    if (miss_m(trial) < exact_m) {
      best = trial;
    } else {
      short_rad = trial[2];
    }
  }
  return best;
}

void ArmLinkage::place_struts(const ArmAngles& angles, MachinePose& pose) const {
  namespace part = excavator_part;
  const ArmAngles within = limited(angles);
  const auto end_m = [&](Function joint) {
    return *rod_end(shape_, joint, within[index_of(joint)]);
  };
  const auto ram = [&](Function joint, std::size_t base, std::size_t barrel, std::size_t rod) {
    const Strut strut = strut_between(pose.parts[base], cylinder(joint).base_pin_m, end_m(joint));
    pose.parts[barrel] = strut.pose;
    pose.parts[rod] = strut.pose * Eigen::Translation3d(strut.length_m, 0, 0);
  };
  ram(Function::boom, part::house, part::boom_barrel, part::boom_rod);
  ram(Function::stick, part::boom, part::stick_barrel, part::stick_rod);
  ram(Function::bucket, part::stick, part::bucket_barrel, part::bucket_rod);

  const auto to_rod_pin = [&](const Vec2& pin_m) {
    return strut_between(pose.parts[part::stick], pin_m, end_m(Function::bucket)).pose;
  };
  pose.parts[part::idler] = to_rod_pin(shape_.linkage.idler_pin_m);
  pose.parts[part::link] =
      to_rod_pin(pivot_of(shape_, Function::bucket) + turned(shape_.linkage.link_pin_m, within[2]));
}

}  // namespace berm
