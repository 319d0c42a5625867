#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "sim/core/geometry.h"

namespace berm {

enum class PropKind : std::uint8_t {
  cone,
  stake,
  worker,
  cabin,
  barrier,
  paint,
  pipes,
  power_line
};

/// Something that stands on the ground. It stops nothing, but touching it is logged.
struct Prop {
  PropKind kind = PropKind::cone;
  /// A cone, stake, worker or cabin stands at each point. The other kinds run from point to point.
  std::vector<Vec2> path_m;
  double heading_deg = 0;             ///< Of a worker or a cabin.
  double height_m = 8;                ///< Of a power line's wires, at the poles.
  Vec3f colour{0.98F, 0.36F, 0.06F};  ///< sRGB.

  [[nodiscard]] bool runs_between_points() const { return kind >= PropKind::barrier; }
};

/// Of a power line's wires, along each pole's cross-arm.
inline constexpr std::array wire_offsets_m{-0.9, 0.25, 0.9};

/// One wire from pole to pole.
struct Wire {
  Vec3 from_m = Vec3::Zero();
  Vec3 to_m = Vec3::UnitX();

  /// On its sagging curve, at a share of the way along.
  [[nodiscard]] Vec3 point_m(double share) const;
};

struct PowerLine {
  PowerLine(const Prop& prop, const std::function<double(const Vec2&)>& ground_z_m);

  std::vector<Pose> poles;  ///< Origin at the foot, x along the line.
  std::vector<Wire> wires;
};

/// A buried pipe or cable, where it really lies.
struct Service {
  std::string kind;  ///< "gas", "electric" and so on.
  std::vector<Vec3> path_m;
  double radius_m = 0.05;
  Vec3f colour = Vec3f::Ones();  ///< sRGB, of the pipe and of its marks.
};

}  // namespace berm
