#include "training/reports/as_dug.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "scenarios/survey/cell_design.h"
#include "scenarios/survey/take_off.h"
#include "sim/core/portable_math.h"

namespace berm {
namespace {

using Area = Eigen::AlignedBox2d;

/// Less than this is a track mark or a scatter of spill.
constexpr double noticed_m = 0.05;
constexpr double margin_m = 2.5;
/// A miss of this many tolerances has a darker shade.
constexpr double gross_miss = 4;

enum Shade : std::uint8_t {
  unworked,
  far_high,
  high,
  on_grade,
  low,
  far_low,
  raised,
  untouched,
  lowered
};

class Leveller {
 public:
  Leveller(const Site& site, const Surface& ground, const std::optional<Design>& design,
           const Surface& start)
      : site_(site), ground_(ground), start_(start), design_(design) {}

  [[nodiscard]] const Grid& grid() const { return site_.grid; }

  [[nodiscard]] bool is_of_interest(int tile) const {
    return ground_.contains(tile) || (design_ && may_be_designed(*design_, grid(), tile));
  }

  [[nodiscard]] Levels at(Cell cell) const {
    const Vec2 point_m = grid().centre_m(cell);
    const auto relief_m = static_cast<float>(site_.relief->height_at(point_m));
    const auto height_m = [&](const Surface& surface) {
      const auto tile = surface.find(grid().tile_of(cell));
      return tile == surface.end() ? relief_m : tile->second->z_m[Grid::index_in_tile(cell)];
    };
    Levels levels{height_m(start_), height_m(ground_), {}};
    if (design_) levels.design_m = design_->height_at(point_m, *site_.relief);
    return levels;
  }

  [[nodiscard]] std::optional<CellDesign> asked_of(Cell cell) const {
    return design_ ? design_of_cell(*design_, site_, cell) : std::nullopt;
  }

  [[nodiscard]] bool is_graded(Cell cell) const {
    return design_->is_graded(grid().centre_m(cell), *site_.relief);
  }

 private:
  const Site& site_;
  const Surface& ground_;
  const Surface& start_;
  const std::optional<Design>& design_;
};

struct Extents {
  Area worked;
  Area designed;
};

Extents measure_site(const Leveller& levels, AsDug& dug) {
  const Grid& grid = levels.grid();
  const double area_m2 = grid.cell_area_m2();
  Volumes& sum = dug.volumes;
  Extents extents;
  for (int tile = 0; tile < grid.tile_columns() * grid.tile_rows(); ++tile) {
    if (!levels.is_of_interest(tile)) continue;
    for (int i = 0; i < tile_cells; ++i) {
      const Cell cell = grid.first_cell(tile) + Cell{i % tile_side, i / tile_side};
      if (!grid.contains(cell)) continue;
      const Levels here = levels.at(cell);
      const double rise_m = here.now_m - here.found_m;
      (rise_m > 0 ? sum.raised_m3 : sum.lowered_m3) += std::abs(rise_m) * area_m2;
      if (std::abs(rise_m) > noticed_m) extents.worked.extend(grid.centre_m(cell));
      if (const std::optional<CellDesign> asked = levels.asked_of(cell)) {
        const double high_m = here.now_m - asked->z_m;
        (high_m > 0 ? sum.high_m3 : sum.low_m3) += std::abs(high_m) * asked->area_m2;
      }
      if (!here.design_m) continue;
      const double above_m = here.now_m - *here.design_m;
      extents.designed.extend(grid.centre_m(cell));
      if (!levels.is_graded(cell)) continue;
      sum.design_m2 += area_m2;
      if (std::abs(above_m) <= *dug.tolerance_m) sum.on_grade_m2 += area_m2;
    }
  }
  return extents;
}

GroundMap map_of(const Leveller& levels, const Extents& extents) {
  // On a design as large as a road, one attempt's work would be a speck.
  constexpr double longest_design_m = 80;
  constexpr int most_cells_a_side = 320;
  Area area = extents.worked;
  if (area.isEmpty() || extents.designed.sizes().maxCoeff() < longest_design_m) {
    area.extend(extents.designed);
  }
  if (area.isEmpty()) return {};
  const Grid& grid = levels.grid();
  const Cell first = grid.cell_at(area.min() - Vec2::Constant(margin_m));
  const Cell last = grid.cell_at(area.max() + Vec2::Constant(margin_m));
  const int stride = std::max(last.x - first.x, last.y - first.y) / most_cells_a_side + 1;
  GroundMap map;
  map.cell_m = stride * grid.cell_m;
  map.south_west_m = grid.centre_m(first) - Vec2::Constant(map.cell_m / 2);
  map.columns = (last.x - first.x) / stride + 1;
  map.rows = (last.y - first.y) / stride + 1;
  map.cells.reserve(static_cast<std::size_t>(map.columns) * map.rows);
  for (int row = map.rows - 1; row >= 0; --row) {
    for (int column = 0; column < map.columns; ++column) {
      map.cells.push_back(levels.at(first + Cell{column * stride, row * stride}));
    }
  }
  return map;
}

/// The middles of the cells that were designed; failing those, dug; failing those, filled.
std::vector<Vec2> points_of_work(const AsDug& dug) {
  const GroundMap& map = dug.map;
  std::array<std::vector<Vec2>, 3> kinds;
  for (int i = 0; i < std::ssize(map.cells); ++i) {
    const std::size_t shade = map_shade(dug, map.cells[i]);
    const std::size_t outside = shade + (dug.tolerance_m ? 0 : raised);
    if (outside == untouched) continue;
    const int row = i / map.columns;
    kinds.at(map.cells[i].design_m ? 0
             : outside == lowered  ? 1
                                   : 2)
        .emplace_back(map.south_west_m +
                      Vec2(i % map.columns + 0.5, map.rows - row - 0.5) * map.cell_m);
  }
  const auto found = std::ranges::find_if(kinds, [](const auto& kind) { return !kind.empty(); });
  return found == kinds.end() ? std::vector<Vec2>() : *found;
}

/// The principal axis; east, if the work is about as wide as it is long.
Vec2 line_of(const std::vector<Vec2>& points_m) {
  constexpr double least_elongation = 0.1;
  Vec2 mean_m = Vec2::Zero();
  for (const Vec2& point_m : points_m) mean_m += point_m / static_cast<double>(points_m.size());
  Eigen::Matrix2d spread = Eigen::Matrix2d::Zero();
  for (const Vec2& point_m : points_m)
    spread += (point_m - mean_m) * (point_m - mean_m).transpose();
  const Vec2 doubled(spread(0, 0) - spread(1, 1), 2 * spread(0, 1));
  if (doubled.norm() <= least_elongation * spread.trace()) return Vec2::UnitX();
  return heading_vector(portable::atan2(doubled.y(), doubled.x()) / 2);
}

Section section_of(const Leveller& levels, std::string name, const Vec2& from_m, const Vec2& to_m) {
  constexpr int most_points = 600;
  Section section{std::move(name), from_m, to_m, {}};
  const int spans = std::clamp(
      static_cast<int>(std::lround(section.length_m() / levels.grid().cell_m)), 1, most_points);
  section.points.reserve(spans + 1);
  for (int i = 0; i <= spans; ++i) {
    section.points.push_back(
        levels.at(levels.grid().cell_at(from_m + (to_m - from_m) * i / spans)));
  }
  return section;
}

std::vector<Section> sections_of(const Leveller& levels, const std::vector<Vec2>& points_m) {
  if (points_m.empty()) return {};
  const Vec2 along = line_of(points_m);
  const Vec2 across(-along.y(), along.x());
  const auto offsets = [&](const Vec2& axis) {
    std::vector<double> offsets_m(points_m.size());
    std::ranges::transform(points_m, offsets_m.begin(),
                           [&](const Vec2& at) { return at.dot(axis); });
    std::ranges::sort(offsets_m);
    return offsets_m;
  };
  const std::vector<double> u = offsets(along);
  const std::vector<double> v = offsets(across);
  const auto at = [&](double u_m, double v_m) -> Vec2 { return along * u_m + across * v_m; };
  const auto cross = [&](const char* name, double u_m) {
    return section_of(levels, name, at(u_m, v.front() - margin_m), at(u_m, v.back() + margin_m));
  };
  const double middle_m = v[v.size() / 2];
  return {section_of(levels, "A", at(u.front() - margin_m, middle_m),
                     at(u.back() + margin_m, middle_m)),
          cross("B", u[u.size() / 3]), cross("C", u[u.size() * 2 / 3])};
}

}  // namespace

AsDug survey_as_dug(const Site& site, const Surface& ground, const std::optional<Design>& design,
                    const Surface& start) {
  const Leveller levels(site, ground, design, start);
  AsDug dug;
  if (design) dug.tolerance_m = design->tolerance_m;
  dug.map = map_of(levels, measure_site(levels, dug));
  dug.sections = sections_of(levels, points_of_work(dug));
  return dug;
}

std::vector<MapShade> map_legend(const AsDug& dug) {
  std::vector<MapShade> legend{
      {{203, 178, 134}, "Spoil or fill"},
      {{244, 242, 236}, "As found"},
      {{133, 122, 150}, dug.tolerance_m ? "Ramps and other digging" : "Dug"}};
  if (!dug.tolerance_m) return legend;
  const long near_mm = std::lround(*dug.tolerance_m * 1000);
  const long far_mm = std::lround(*dug.tolerance_m * 1000 * gross_miss);
  legend.insert(legend.begin(), {{{240, 208, 204}, "Not yet worked"},
                                 {{178, 42, 38}, fmt::format("Over {} mm high", far_mm)},
                                 {{240, 142, 82}, fmt::format("{} to {} mm high", near_mm, far_mm)},
                                 {{150, 214, 150}, fmt::format("On grade, ±{} mm", near_mm)},
                                 {{104, 168, 226}, fmt::format("{} to {} mm low", near_mm, far_mm)},
                                 {{30, 76, 158}, fmt::format("Over {} mm low", far_mm)}});
  return legend;
}

std::size_t map_shade(const AsDug& dug, const Levels& cell) {
  const double rise_m = cell.now_m - cell.found_m;
  if (cell.design_m && dug.tolerance_m) {
    const double above_m = cell.now_m - *cell.design_m;
    if (std::abs(above_m) <= *dug.tolerance_m) return on_grade;
    if (std::abs(rise_m) <= noticed_m) return unworked;
    if (std::abs(above_m) <= gross_miss * *dug.tolerance_m) return above_m > 0 ? high : low;
    return above_m > 0 ? far_high : far_low;
  }
  const Shade shade = rise_m > noticed_m ? raised : rise_m < -noticed_m ? lowered : untouched;
  return shade - (dug.tolerance_m ? 0 : raised);
}

}  // namespace berm
