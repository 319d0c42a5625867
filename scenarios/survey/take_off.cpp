#include "scenarios/survey/take_off.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "scenarios/survey/cell_design.h"

namespace berm {
namespace {

constexpr float not_asked = std::numeric_limits<float>::quiet_NaN();
constexpr float rut_m = 0.1F;  ///< Tracks and the bucket's back leave this much without digging.
constexpr float printed_rut_m = 0.25F;  ///< Where the print of a track or a tyre still shows.

double share_left(std::int64_t off, std::int64_t of) {
  return std::max(
      0.0, 1 - static_cast<double>(off) / static_cast<double>(std::max<std::int64_t>(of, 1)));
}

}  // namespace

double Quantities::done() const { return share_left(cells_off, cells_to_work); }

double Quantities::on_grade() const { return share_left(cells_off, cells_graded); }

void Quantities::add(const Quantities& more, int times) {
  cut_m3 += times * more.cut_m3;
  fill_m3 += times * more.fill_m3;
  overdig_m3 += times * more.overdig_m3;
  stray_m3 += times * more.stray_m3;
  cells_graded += times * more.cells_graded;
  cells_off += times * more.cells_off;
}

TakeOff::TakeOff(Design design, Site site, const Surface& set_out)
    : design_(std::move(design)), site_(std::move(site)) {
  for (int tile = 0; tile < site_.grid.tile_columns() * site_.grid.tile_rows(); ++tile) {
    if (may_be_designed(design_, site_.grid, tile)) as_found_.add(survey_tile(tile).as_found);
  }
  update(set_out);
  // A pit that is to be filled is work, and one that was there already is nobody's mistake.
  as_found_.cells_to_work = std::max(as_found_.cells_off, now_.cells_off);
  as_found_.stray_m3 = -now_.stray_m3;
  update(set_out);
}

bool may_be_designed(const Design& design, const Grid& grid, int tile) {
  const Vec2 corner_m = grid.centre_m(grid.first_cell(tile));
  const double diagonal_m = std::sqrt(2.0) * tile_side * grid.cell_m;
  return design.surface || std::ranges::any_of(design.trenches, [&](const DesignTrench& trench) {
           return trench.wall_deg < 90 || trench.beyond_m(corner_m).maxCoeff() < diagonal_m;
         });
}

void TakeOff::add_cell(Quantities& sum, const Brief& brief, float z_m, Mark mark) const {
  const double area_m2 = site_.grid.cell_area_m2();
  if (z_m < brief.untouched_z_m - (mark == Mark::track ? printed_rut_m : rut_m)) {
    sum.stray_m3 += (brief.untouched_z_m - z_m) * area_m2;
  }
  if (brief.designed_m2 > 0) {
    const double above_m = z_m - brief.mean_z_m;
    (above_m > 0 ? sum.cut_m3 : sum.fill_m3) += std::abs(above_m) * brief.designed_m2;
    sum.overdig_m3 += std::max(0.0, -above_m - design_.tolerance_m) * brief.designed_m2;
  }
  if (std::isnan(brief.graded_z_m)) return;
  ++sum.cells_graded;
  if (std::abs(z_m - brief.graded_z_m) > design_.tolerance_m) ++sum.cells_off;
}

TakeOff::Worked TakeOff::survey_tile(int number) const {
  const Relief& found = *site_.relief;
  Worked worked;
  worked.briefs.assign(tile_cells, {not_asked, not_asked, 0, not_asked});
  for (int i = 0; i < tile_cells; ++i) {
    const Cell cell = site_.grid.first_cell(number) + Cell{i % tile_side, i / tile_side};
    if (!site_.grid.contains(cell)) continue;
    const Vec2 point_m = site_.grid.centre_m(cell);
    const auto found_z_m = static_cast<float>(found.height_at(point_m));
    Brief& brief = worked.briefs[i];
    if (const std::optional<double> z_m = design_.height_at(point_m, found)) {
      if (design_.is_graded(point_m, found)) brief.graded_z_m = static_cast<float>(*z_m);
    } else if (!design_.allows_cut(point_m, found)) {
      brief.untouched_z_m = found_z_m;
    }
    if (const std::optional<CellDesign> asked = design_of_cell(design_, site_, cell)) {
      brief.designed_m2 = static_cast<float>(asked->area_m2);
      brief.mean_z_m = static_cast<float>(asked->z_m);
    }
    add_cell(worked.as_found, brief, found_z_m, Mark::none);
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
      for (int i = 0; i < tile_cells; ++i) {
        add_cell(worked.now, worked.briefs[i], tile->z_m[i], tile->finish[i].mark);
      }
    }
    now_.add(worked.now);
    now_.add(worked.as_found, -1);
  }
  now_.stray_m3 = std::max(0.0, now_.stray_m3);
}

}  // namespace berm
