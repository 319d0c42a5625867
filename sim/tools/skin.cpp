#include "sim/tools/skin.h"

#include "sim/core/units.h"
#include "sim/tools/shell.h"

namespace berm {
namespace {

constexpr double scale_in_cells = 0.7;

int pieces(double length_m, double most_m) {
  return std::max(1, static_cast<int>(std::ceil(length_m / most_m)));
}

std::vector<Scale> half_of_segment(const Shell::Segment& segment, double side_m, double pitch_m) {
  const int along = pieces(segment.length_m, pitch_m);
  const int across = pieces(std::abs(side_m), pitch_m);
  const Vec2 outward = -segment.inward().cast<double>();
  std::vector<Scale> patch;
  for (int row = 0; row < along; ++row) {
    const Vec2 at_m = segment.from.cast<double>() +
                      segment.along.cast<double>() * segment.length_m * (row + 0.5) / along;
    for (int column = 0; column < across; ++column) {
      patch.push_back({{at_m.x(), side_m * (column + 0.5) / across, at_m.y()},
                       {outward.x(), 0, outward.y()},
                       segment.length_m * std::abs(side_m) / (along * across)});
    }
  }
  return patch;
}

std::vector<Scale> side_plate(const Shell& shell, double side_m, double pitch_m) {
  const Eigen::AlignedBox3d bounds_m = shell.bounds().cast<double>();
  std::vector<Scale> patch;
  for (int row = 0; row < pieces(bounds_m.sizes().z(), pitch_m); ++row) {
    for (int column = 0; column < pieces(bounds_m.sizes().x(), pitch_m); ++column) {
      const Vec2 at_m(bounds_m.min().x() + (column + 0.5) * pitch_m,
                      bounds_m.min().z() + (row + 0.5) * pitch_m);
      if (!shell.encloses(at_m.cast<float>())) continue;
      patch.push_back(
          {{at_m.x(), side_m, at_m.y()}, {0, std::copysign(1, side_m), 0}, square(pitch_m)});
    }
  }
  return patch;
}

}  // namespace

Skin skin_of(const Shell& shell, double cell_m) {
  const double pitch_m = scale_in_cells * cell_m;
  Skin skin;
  for (const double side_m : {-shell.half_width_m(), shell.half_width_m()}) {
    for (const Shell::Segment& segment : shell.segments()) {
      skin.push_back(half_of_segment(segment, side_m, pitch_m));
    }
    if (shell.has_sides()) skin.push_back(side_plate(shell, side_m, pitch_m));
  }
  return skin;
}

}  // namespace berm
