#pragma once

#include "sim/frame/looks/model.h"

// Artwork for decals. Each is one unit high, centred on the origin, and read from -y.

namespace berm {

/// The name BERM, which is four units long.
void add_name(Model& model);
/// A warning triangle over lines of small print.
void add_warning_label(Model& model);
/// Slanting red and white bars, three units long.
void add_hazard_bars(Model& model);

struct Sticker {
  void (*add_artwork)(Model&) = nullptr;
  Pose on_part = Pose::Identity();
  double height_m = 1;

  void operator()(Model& model) const {
    model.placed(moved(Vec3::Zero(), height_m), [&] { add_artwork(model); });
  }
};

/// For a sticker at a point of a side view, on a face at `y_m` that looks to the left (`side` is 1)
/// or to the right (-1). It runs along a direction of that view.
Pose on_flank(const Vec2& at_m, double y_m, double side, const Vec2& along = Vec2::UnitX());
/// The same on a face that looks forward (`end` is 1) or to the rear (-1).
Pose on_end(const Vec3& at_m, double end);

}  // namespace berm
