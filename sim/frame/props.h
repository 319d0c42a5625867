#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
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
  power_line,
  street_lamp
};

/// The middle of a street lamp's lantern, from the foot of its column.
inline const Vec3 lantern_m{1.3, 0, 6.5};
inline const Vec3f street_lamp_colour{0.5F, 0.53F, 0.54F};

/// Something that stands on the ground, as a scenario sets it out.
struct Prop {
  PropKind kind = PropKind::cone;
  /// A cone, stake, worker, cabin or lamp stands at each point. The rest run from point to point.
  std::vector<Vec2> path_m;
  double heading_deg = 0;             ///< Of a worker, a cabin or a lamp.
  double height_m = 8;                ///< Of a power line's wires, at the poles.
  Vec3f colour{0.98F, 0.36F, 0.06F};  ///< sRGB.

  [[nodiscard]] bool runs_between_points() const {
    return kind >= PropKind::barrier && kind <= PropKind::power_line;
  }
};

/// One of the equal parts of a leg of a path.
struct Stretch {
  std::size_t leg;  ///< The point that it runs to.
  Vec2 middle_m;
  Vec2 run_m;
};

/// Each is about so long.
std::vector<Stretch> stretches_of(std::span<const Vec2> path_m, double length_m);

/// One rigid piece of a prop: a cone, a length of barrier or a pole. Its origin is on the ground
/// under its middle, and its length is along x.
struct PropPiece {
  std::size_t prop = 0;
  std::size_t point = 0;  ///< Of the prop's path: the one that it stands at, or its leg runs to.
  PropKind kind = PropKind::cone;
  Vec2 at_m = Vec2::Zero();
  double heading_rad = 0;
  double length_m = 0;  ///< Of a barrier or a stack of pipes; of a pole, up to its wires.

  /// Before anything has moved it.
  [[nodiscard]] Pose standing_on(const std::function<double(const Vec2&)>& ground_z_m) const;
  /// Whether wires run to it from the piece before.
  [[nodiscard]] bool ends_span() const { return kind == PropKind::power_line && point > 0; }
};

/// Paint has none.
std::vector<PropPiece> pieces_of(std::span<const Prop> props);

struct PropPose {
  std::size_t piece = 0;  ///< Among pieces_of() the scene's props.
  Pose pose = Pose::Identity();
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

std::vector<Wire> wires_between(const Pose& first_pole, const Pose& second_pole, double height_m);

/// A buried pipe or cable, where it really lies.
struct Service {
  std::string kind;  ///< "gas", "electric" and so on.
  std::vector<Vec3> path_m;
  double radius_m = 0.05;
  Vec3f colour = Vec3f::Ones();  ///< sRGB, of the pipe and of its marks.
};

}  // namespace berm
