#include "sim/frame/props.h"

#include <algorithm>

#include "sim/core/units.h"

namespace berm {
namespace {

/// Half the length and width on which a piece stands. What stands upright on a slope has none.
Vec2 footprint_m(const PropPiece& piece) {
  switch (piece.kind) {
    case PropKind::cone:
      return {0.2, 0.2};
    case PropKind::cabin:
      return {3, 1.2};
    case PropKind::barrier:
      return {piece.length_m / 2, 0.24};
    case PropKind::pipes:
      return {piece.length_m / 2, 0.53};
    default:
      return Vec2::Zero();
  }
}

}  // namespace

std::vector<Stretch> stretches_of(std::span<const Vec2> path_m, double length_m) {
  std::vector<Stretch> stretches;
  for (std::size_t leg = 1; leg < path_m.size(); ++leg) {
    const Vec2 whole_m = path_m[leg] - path_m[leg - 1];
    const int count = std::max(1, static_cast<int>(std::lround(whole_m.norm() / length_m)));
    for (int i = 0; i < count; ++i) {
      stretches.push_back({leg, path_m[leg - 1] + whole_m * (i + 0.5) / count, whole_m / count});
    }
  }
  return stretches;
}

Pose PropPiece::standing_on(const std::function<double(const Vec2&)>& ground_z_m) const {
  const Vec2 half_m = footprint_m(*this);
  if (half_m.isZero()) {
    return Eigen::Translation3d(at_height(at_m, ground_z_m(at_m))) *
           rotation_3d(heading_rad, Vec3::UnitZ());
  }
  const auto on_ground_m = [&](double ahead_m, double left_m) {
    const Vec2 point_m = at_m + rotation_2d(heading_rad) * Vec2(ahead_m, left_m);
    return at_height(point_m, ground_z_m(point_m));
  };
  const Vec3 front_m = on_ground_m(half_m.x(), 0);
  const Vec3 rear_m = on_ground_m(-half_m.x(), 0);
  const Vec3 forward = (front_m - rear_m).normalized();
  const Vec3 up =
      forward.cross(on_ground_m(0, half_m.y()) - on_ground_m(0, -half_m.y())).normalized();
  Pose pose = Pose::Identity();
  pose.affine() << forward, up.cross(forward), up, (front_m + rear_m) / 2;
  return pose;
}

std::vector<PropPiece> pieces_of(std::span<const Prop> props) {
  std::vector<PropPiece> pieces;
  for (std::size_t index = 0; index < props.size(); ++index) {
    const Prop& prop = props[index];
    const std::vector<Vec2>& path_m = prop.path_m;
    if (prop.kind == PropKind::barrier || prop.kind == PropKind::pipes) {
      for (const auto& [leg, middle_m, run_m] :
           stretches_of(path_m, prop.kind == PropKind::barrier ? 1.6 : 2.5)) {
        pieces.push_back({index, leg, prop.kind, middle_m, bearing_rad(run_m), run_m.norm()});
      }
    } else if (prop.kind == PropKind::power_line) {
      for (std::size_t i = 0; i < path_m.size(); ++i) {
        const Vec2 run_m = path_m[std::min(i + 1, path_m.size() - 1)] - path_m[i == 0 ? 0 : i - 1];
        pieces.push_back({index, i, prop.kind, path_m[i], bearing_rad(run_m), prop.height_m});
      }
    } else if (prop.kind != PropKind::paint) {
      for (std::size_t i = 0; i < path_m.size(); ++i) {
        pieces.push_back({index, i, prop.kind, path_m[i], radians(prop.heading_deg)});
      }
    }
  }
  return pieces;
}

Vec3 Wire::point_m(double share) const {
  constexpr double sag_over_span = 0.018;
  const double sag_m = 4 * share * (1 - share) * sag_over_span * (to_m - from_m).norm();
  return from_m + share * (to_m - from_m) - sag_m * Vec3::UnitZ();
}

std::vector<Wire> wires_between(const Pose& first_pole, const Pose& second_pole, double height_m) {
  constexpr double insulator_x_m = 0.13;
  std::vector<Wire> wires;
  for (const double y_m : wire_offsets_m) {
    const Vec3 insulator_m(insulator_x_m, y_m, height_m);
    wires.push_back({first_pole * insulator_m, second_pole * insulator_m});
  }
  return wires;
}

}  // namespace berm
