#include "scenarios/survey/design.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace berm {
namespace {

std::optional<double> surface_height_at(const Survey& survey, const Vec2& point_m) {
  if (!Eigen::AlignedBox2d(survey.south_west_m, survey.north_east_m).contains(point_m)) return {};
  const Relief& relief = survey.relief;
  double z_m = relief.height_at(point_m);
  if (std::isnan(z_m)) {
    // Beside a void the nearest node decides, so that the design keeps its whole area.
    const Vec2 node = (point_m - relief.first_node_m).cwiseQuotient(relief.spacing_m);
    z_m = relief.z_m[std::clamp<long>(std::lround(node.y()), 0, relief.rows - 1) * relief.columns +
                     std::clamp<long>(std::lround(node.x()), 0, relief.columns - 1)];
  }
  return std::isnan(z_m) ? std::nullopt : std::optional(z_m);
}

bool lies_in(const DesignTrench& trench, const Vec2& point_m) {
  const Vec2 run_m = trench.to_m - trench.from_m;
  const Vec2 offset_m = point_m - trench.from_m;
  const double along = offset_m.dot(run_m) / run_m.squaredNorm();
  return along >= 0 && along <= 1 && (offset_m - along * run_m).norm() <= trench.width_m / 2;
}

}  // namespace

std::optional<double> Design::height_at(const Vec2& point_m, const Relief& found) const {
  std::optional<double> z_m = surface ? surface_height_at(*surface, point_m) : std::nullopt;
  if (z_m) *z_m += surface_raise_m;
  for (const DesignTrench& trench : trenches) {
    if (!lies_in(trench, point_m)) continue;
    const double floor_m = found.height_at(point_m) - trench.depth_m;
    z_m = std::min(z_m.value_or(floor_m), floor_m);
  }
  return z_m;
}

double Quantities::done() const {
  const auto to_work = static_cast<double>(std::max<std::int64_t>(cells_to_work, 1));
  return std::max(0.0, 1 - static_cast<double>(cells_off) / to_work);
}

TakeOff::TakeOff(Design design, Site site) : design_(std::move(design)), site_(std::move(site)) {
  for (int tile = 0; tile < site_.grid.tile_columns() * site_.grid.tile_rows(); ++tile) {
    const Quantities found = survey_tile(tile).as_found;
    as_found_.cut_m3 += found.cut_m3;
    as_found_.fill_m3 += found.fill_m3;
    as_found_.cells_off += found.cells_off;
  }
  as_found_.cells_to_work = as_found_.cells_off;
  now_ = as_found_;
}

void TakeOff::add_cell(Quantities& sum, float above_m) const {
  if (std::isnan(above_m)) return;
  (above_m > 0 ? sum.cut_m3 : sum.fill_m3) += std::abs(above_m) * site_.grid.cell_area_m2();
  sum.cells_off += std::abs(above_m) > design_.tolerance_m ? 1 : 0;
}

TakeOff::Worked TakeOff::survey_tile(int number) const {
  Worked worked;
  worked.design_z_m.assign(tile_cells, std::numeric_limits<float>::quiet_NaN());
  for (int i = 0; i < tile_cells; ++i) {
    const Cell cell = site_.grid.first_cell(number) + Cell{i % tile_side, i / tile_side};
    if (!site_.grid.contains(cell)) continue;
    const Vec2 point_m = site_.grid.centre_m(cell);
    const std::optional<double> z_m = design_.height_at(point_m, *site_.relief);
    if (!z_m) continue;
    worked.design_z_m[i] = static_cast<float>(*z_m);
    add_cell(worked.as_found,
             static_cast<float>(site_.relief->height_at(point_m)) - worked.design_z_m[i]);
  }
  return worked;
}

void TakeOff::update(const Surface& ground) {
  now_ = as_found_;
  for (const auto& [number, tile] : ground) {
    if (!worked_.contains(number)) worked_[number] = survey_tile(number);
    Worked& worked = worked_[number];
    if (std::exchange(worked.tile, tile) != tile) {
      worked.now = {};
      for (int i = 0; i < tile_cells; ++i)
        add_cell(worked.now, tile->z_m[i] - worked.design_z_m[i]);
    }
    now_.cut_m3 += worked.now.cut_m3 - worked.as_found.cut_m3;
    now_.fill_m3 += worked.now.fill_m3 - worked.as_found.fill_m3;
    now_.cells_off += worked.now.cells_off - worked.as_found.cells_off;
  }
}

}  // namespace berm
