#pragma once

#include <optional>

#include "sim/contact/solid.h"
#include "sim/frame/props.h"

namespace berm {

/// How the ground holds a post. It yields at a steady force, and lets go once that has gone far.
struct Root {
  double moment_n_m = 0;  ///< About the foot.
  double force_n = 0;     ///< On the foot, in any direction.
  double breaks_at_rad = 0;
  double undermined_m = 0;  ///< It falls once the ground has been dug this far below its foot.
};

/// A piece of a prop as a body. Its origin is on the ground under its middle.
struct PropBuild {
  Inertia inertia;
  Collider collider;  ///< Its solids have no link as yet.
  std::optional<Root> root{};
};

PropBuild build_of(const PropPiece& piece);

/// In the site's axes.
Collider wire_collider(const Wire& wire, Link link);

}  // namespace berm
