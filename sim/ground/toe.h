#pragma once

#include "sim/ground/ground.h"

namespace berm {

/// A lower step is no face, and a thinner slip is none.
inline constexpr double thinnest_slip_m = 0.015;

/// Whether the ground was found as one plane, which has no toe.
inline bool is_plane(const Relief& relief) { return relief.z_m.size() <= 2; }

/// Whether bank rises from a cell more steeply than its friction alone would hold.
bool is_steep(const Ground& ground, Cell cell);

/// Whether a slip can come out at a cell: it is steep, and a slope begins or steepens there, or a
/// stratum ends.
bool is_toe(const Ground& ground, Cell cell);

Vec2 uphill_from(const Ground& ground, Cell cell);

/// Faces are watched in square blocks of this many cells a side, at one toe in each.
int face_block_cells(const Grid& grid);

}  // namespace berm
