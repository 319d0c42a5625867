#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "sim/bodies/bodies.h"
#include "sim/contact/convex.h"

namespace berm {

inline constexpr double steel_friction = 0.3;
inline constexpr double stone_friction = 0.6;

/// Where a prop bears on the ground.
struct Underside {
  std::vector<Vec3> points_m;
  double patch_m2 = 0.5;                                    ///< Of soil, under each point.
  double most_n = std::numeric_limits<double>::infinity();  ///< Past it, a point is pressed in.
};

/// What a machine's part is for, which says which of its contacts are collisions.
enum class Duty : std::uint8_t {
  housing,       ///< Must touch nothing, not even the ground.
  frame,         ///< May rub on the ground.
  handling,      ///< May also touch boulders and pipes.
  running_gear,  ///< The same; and it cannot leave the site, beyond which there is only scenery.
};

/// The soil that a machine's solid meets by its own faces.
enum class Meets : std::uint8_t {
  all_soil,
  ground,   ///< It is part of a bed, whose plating meets the grains.
  no_soil,  ///< It is part of a tool, which meets both.
};

/// A convex piece of something, in its link's frame.
struct Solid {
  std::string name;
  Link link;
  Convex shape;
  Duty duty = Duty::frame;
  Underside underside{};
  double friction = steel_friction;  ///< Between two solids, the greater counts.
  std::optional<Belt> belt{};        ///< If its surface runs, as a track does.
  /// If it has such a strength it resists with no more, and its owner takes it away.
  std::optional<double> breaks_at_n{};
  Meets meets = Meets::all_soil;
  double sole_m = 0;  ///< So much of its height is a tread, which running gear bears on the ground.
};

/// A solid for each plate of a bucket or a blade, so that other things can lie inside it.
std::vector<Solid> plate_solids(const std::string& name, Link link, const ShellShape& shell);

enum class ColliderKind : std::uint8_t {
  machine,
  load,        ///< A boulder or a pipe.
  structure,   ///< A pole or a building.
  heavy_prop,  ///< A stack of pipes.
  // From here on they cannot harm a machine, so it feels no blow from them.
  light_prop,  ///< A cone or a barrier.
  wire,
  person,
  marker,  ///< A stake, which stands where the work is.
};

using ColliderId = int;

/// One thing on the site, as the solids of one body.
struct Collider {
  ColliderKind kind = ColliderKind::machine;
  std::string name;  ///< Of a machine.
  std::vector<Solid> solids;
  /// Of a prop or a person: the first of the colliders whose hits count as one, as a row's do.
  std::optional<ColliderId> whole{};
};

}  // namespace berm
