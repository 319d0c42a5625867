#pragma once

#include <array>
#include <vector>

#include "sim/core/geometry.h"

// Flat shapes, from which solids are made.

namespace berm {

/// A closed polygon, either way round, or an open line.
using Outline = std::vector<Vec2>;

struct Circle {
  Vec2 centre = Vec2::Zero();
  double radius = 0;
};

/// Anticlockwise. There must be a point.
Outline convex_hull(Outline points);

/// The shape of a belt pulled tight round circles, each drawn with so many sides.
Outline belt(const std::vector<Circle>& circles, int sides);

/// A closed polygon whose corners are each turned in `steps` steps, over the length given with it.
Outline rounded(const std::vector<Circle>& corners, int steps);

/// An open line moved to its left.
Outline shifted(const Outline& line, double distance);

/// The polygon between two distances to the left of an open line.
Outline ribbon(const Outline& line, double from, double to);

/// A closed polygon shrunk all round.
Outline inset(const Outline& polygon, double distance);

/// Covers a closed polygon, which may be concave, with triangles that run the same way round.
std::vector<std::array<int, 3>> triangulate(const Outline& polygon);

}  // namespace berm
