#include "sim/grains/ground_sieve.h"

#include "sim/grains/targets.h"
#define HWY_TARGET_INCLUDE "sim/grains/ground_sieve.cpp"
#include <hwy/foreach_target.h>

#include "sim/grains/spheres-inl.h"

HWY_BEFORE_NAMESPACE();
namespace berm::HWY_NAMESPACE {

/// Copying the heights under a batch that is spread wider than this would cost more than it saves.
constexpr int most_window_cells = 1024;

SphereSet sieve(const Ground& ground, const Spheres& spheres) {
  const Grid& grid = ground.grid();
  const CellScale scale(grid);
  const auto cell_under = [&](const Vec3f& at_m) {
    const Eigen::Vector2f in_cells = scale.in_cells(at_m);
    return grid.clamped({static_cast<int>(in_cells.x()), static_cast<int>(in_cells.y())});
  };
  const Cell low = cell_under(spheres.centres_m.min());
  const Cell high = cell_under(spheres.centres_m.max());
  // The window has a border of one cell.
  const int columns = high.x - low.x + 3;
  const int cells = columns * (high.y - low.y + 3);
  SphereSet near;
  if (cells > most_window_cells) {
    for (std::uint32_t sphere = 0; sphere < spheres.count; ++sphere) near.add(sphere, 1);
    return near;
  }

  std::array<float, most_window_cells + lane_count> heights_m;
  float highest_m = std::numeric_limits<float>::lowest();
  float* next_m = heights_m.data();
  for (int y = low.y - 1; y <= high.y + 1; ++y) {
    for (int x = low.x - 1; x <= high.x + 1; ++x) {
      *next_m = static_cast<float>(ground.height(grid.clamped({x, y})));
      highest_m = std::max(highest_m, *next_m++);
    }
  }
  if (spheres.centres_m.min().z() - spheres.most_reach_m > highest_m) return near;
  std::fill_n(next_m, lane_count, 0);
  std::array<float, most_window_cells + lane_count> tops_m;
  for (int cell = columns; cell < cells - columns; cell += lane_count) {
    Floats top = hn::LoadU(floats, &heights_m[cell]);
    for (const int beside : {1, -1, columns, -columns}) {
      top = hn::Max(top, hn::LoadU(floats, &heights_m[cell + beside]));
    }
    hn::StoreU(top, floats, &tops_m[cell]);
  }

  const hn::RebindToSigned<FloatTag> wholes;
  const auto in_window = [&](Floats at, int axis, int from, int to) HWY_ATTR {
    const Floats in_cells = at / splat(scale.cell_m) + splat(scale.half_cells[axis]);
    return hn::ConvertTo(wholes,
                         clamp(in_cells, static_cast<float>(from), static_cast<float>(to))) -
           hn::Set(wholes, from - 1);
  };
  for (std::uint32_t first = 0; first < spheres.count; first += lane_count) {
    const Records sphere = load_spheres(spheres, first);
    const auto cell = in_window(sphere.xyz.y, 1, low.y, high.y) * hn::Set(wholes, columns) +
                      in_window(sphere.xyz.x, 0, low.x, high.x);
    const Floats top = hn::GatherIndex(floats, tops_m.data(), cell);
    near.add(first, real_bits(spheres, first, hn::Le(sphere.xyz.z - sphere.w, top)));
  }
  return near;
}

}  // namespace berm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace berm {

HWY_EXPORT(sieve);

SphereSet near_ground(const Ground& ground, const Spheres& spheres) {
  return HWY_DYNAMIC_DISPATCH(sieve)(ground, spheres);
}

}  // namespace berm
#endif
