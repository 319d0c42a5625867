#pragma once

#include "sim/frame/looks/model.h"

// What stands about a site. Each has its origin on the ground under its middle, and its length
// along x.

namespace berm {

void add_cone(Model& model, const Paint& paint);
void add_stake(Model& model, const Paint& paint);
void add_cabin(Model& model, const Paint& paint);
void add_barrier(Model& model, const Paint& paint, double length_m);
void add_pipe_stack(Model& model, const Paint& paint, double length_m);

/// A pole whose cross-arm holds wires at `height_m`, at each of wire_offsets_m along y.
void add_pole(Model& model, double height_m);

/// Its bracket reaches along x.
void add_street_lamp(Model& model, const Paint& paint);

/// A hollow pipe with a socket at its far end.
void add_pipe(Model& model, const Paint& paint, const Vec3& from_m, const Vec3& to_m,
              double radius_m);

}  // namespace berm
