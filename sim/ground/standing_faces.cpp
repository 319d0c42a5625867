#include "sim/ground/standing_faces.h"

#include <algorithm>

#include "sim/ground/toe.h"

namespace berm {
namespace {

/// Of a slip, in plan.
constexpr double disturbed_within_m = 2;
/// A lower face is not watched.
constexpr double lowest_face_m = 0.4;
constexpr int quarters = 4;
constexpr std::size_t most_cracks = 64;

/// In one step a round looks at so many faces, and finds so many to test.
struct Pace {
  std::size_t looks;
  std::size_t tests;
};
constexpr Pace loaded_pace{64, 2};
constexpr Pace disturbed_pace{16, 1};

bool has_load_near(const Slip& slip, std::span<const Surcharge> loads) {
  const double furthest_m2 = square(slip.run_m + disturbed_within_m);
  return std::ranges::any_of(loads, [&](const Surcharge& load) {
    return (load.at_m - slip.toe_m).head<2>().squaredNorm() < furthest_m2 &&
           slip.distance_m(load.at_m.head<2>()) < disturbed_within_m;
  });
}

Cell face_block_of(const Grid& grid, Cell cell) {
  const int side = face_block_cells(grid);
  return {cell.x / side, cell.y / side};
}

int quarter_of(const Vec2& uphill) {
  return (uphill.x() > uphill.y() ? 1 : 0) + (uphill.x() > -uphill.y() ? 2 : 0);
}

}  // namespace

bool is_disturbed(const Ground& ground, const Slip& slip, std::span<const Surcharge> loads) {
  const Grid& grid = ground.grid();
  const auto is_changed = [&](int cells) {
    const Cell cell =
        grid.cell_at(slip.toe_m.head<2>() + (cells - 0.5) * grid.cell_m * slip.uphill);
    return std::abs(ground.change_m(cell)) > thinnest_slip_m;
  };
  if (is_changed(0)) return true;
  const double length_m = std::min(slip.run_m, grid.size_m().norm());
  for (int cells = -static_cast<int>(disturbed_within_m / grid.cell_m);
       cells * grid.cell_m < length_m + disturbed_within_m; ++cells) {
    if (is_changed(cells)) return true;
  }
  return has_load_near(slip, loads);
}

void StandingFaces::keep(const Ground& ground, Cell toe, const Slip& slip,
                         std::span<const Surcharge> loads) {
  const Grid& grid = ground.grid();
  forget(grid, toe);
  if (slip.height_m() < lowest_face_m) return;
  const Face face{toe, slip, has_load_near(slip, loads), is_disturbed(ground, slip, loads)};
  Face& kept =
      faces_.try_emplace({face_block_of(grid, toe), quarter_of(slip.uphill)}, face).first->second;
  if (slip.safety_factor < kept.slip.safety_factor) kept = face;
}

void StandingFaces::forget(const Grid& grid, Cell toe) {
  const Cell block = face_block_of(grid, toe);
  for (int quarter = 0; quarter < quarters; ++quarter) {
    const auto found = faces_.find({block, quarter});
    if (found != faces_.end() && found->second.toe == toe) faces_.erase(found);
  }
}

std::vector<Cell> StandingFaces::due(const Ground& ground, std::span<const Surcharge> loads) {
  std::vector<Cell> toes;
  const auto go_on = [&](Key& last, Pace pace, auto is_due) {
    auto next = faces_.upper_bound(last);
    for (pace.looks = std::min(pace.looks, faces_.size()); pace.looks > 0 && pace.tests > 0;
         --pace.looks, ++next) {
      if (next == faces_.end()) next = faces_.begin();
      last = next->first;
      if (!is_due(next->second)) continue;
      toes.push_back(next->second.toe);
      --pace.tests;
    }
  };
  go_on(last_loaded_, loaded_pace,
        [&](const Face& face) { return face.loaded || has_load_near(face.slip, loads); });
  go_on(last_disturbed_, disturbed_pace,
        [&](const Face& face) { return is_disturbed(ground, face.slip, {}); });
  return toes;
}

double StandingFaces::least_safety_factor(const Vec2& point_m, double reach_m) const {
  double least = safest;
  for (const auto& [key, face] : faces_) {
    if (face.slip.safety_factor < least && face.slip.distance_m(point_m) < reach_m) {
      least = face.slip.safety_factor;
    }
  }
  return least;
}

std::vector<Crack> StandingFaces::cracks(const Grid& grid) const {
  std::vector<Crack> cracks;
  for (const auto& [key, face] : faces_) {
    if (!face.disturbed || face.slip.safety_factor >= Crack::opens_below) continue;
    cracks.push_back({face.slip.head_m().cast<float>(), face.slip.toe_m.cast<float>(),
                      static_cast<float>(face_block_cells(grid) * grid.cell_m),
                      static_cast<float>(face.slip.safety_factor)});
  }
  if (cracks.size() > most_cracks) {
    std::ranges::stable_sort(cracks, {}, &Crack::safety_factor);
    cracks.resize(most_cracks);
  }
  return cracks;
}

}  // namespace berm
