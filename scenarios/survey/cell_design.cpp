#include "scenarios/survey/cell_design.h"

#include <utility>

#include "scenarios/survey/cell_piece.h"

namespace berm {
namespace {

/// The lines through a cell at which the design steps or bends. Between them it is a plane.
class Creases {
 public:
  Creases(Vec2 centre_m, double cell_m) : centre_m_(std::move(centre_m)), cell_m_(cell_m) {}

  void add_edges(const Survey& surface) {
    for (int axis = 0; axis < 2; ++axis) {
      add({Vec2::Unit(axis), surface.south_west_m[axis]});
      add({Vec2::Unit(axis), surface.north_east_m[axis]});
    }
  }

  /// A raster bends at the middles of its pixels, and ends at the sides of its voids.
  void add_pixels(const Relief& raster) {
    // With a pixel to each cell, the heights at their centres already sum to the volume.
    const bool is_coarse = raster.spacing_m.maxCoeff() > cell_m_ * (1 + 1e-6);
    bool at_a_void = false;
    for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
      at_a_void = at_a_void || std::isnan(raster.height_at(centre_m_ + corner * cell_m_ / 2));
    }
    if (!is_coarse && !at_a_void) return;
    for (int axis = 0; axis < 2; ++axis) {
      const double pitch_m = raster.spacing_m[axis] / (at_a_void ? 2 : 1);
      const double first_m = raster.first_node_m[axis];
      const double nearest = std::round((centre_m_[axis] - first_m) / pitch_m);
      for (const int beside : {-1, 0, 1})
        add({Vec2::Unit(axis), first_m + (nearest + beside) * pitch_m});
    }
  }

  /// The edges of its floor, the crests of its walls, and the hips at which they meet. Returns
  /// whether the shape may reach the cell.
  bool add_shape(const DesignTrench& trench, const Relief& found) {
    const double batter_m = trench.batter_m(centre_m_, found);
    if (trench.beyond_m(centre_m_).maxCoeff() > batter_m + cell_m_) return false;
    const Vec2 middle_m = (trench.from_m + trench.to_m) / 2;
    const Vec2 along = (trench.to_m - trench.from_m).normalized();
    const Vec2 across = along.unitOrthogonal();
    const auto outward = [&](const Vec2& axis, double half_m) {
      return PlanLine{axis, axis.dot(middle_m) + half_m};
    };
    for (const double way : {-1.0, 1.0}) {
      const PlanLine end = outward(way * along, (trench.to_m - trench.from_m).norm() / 2);
      for (const PlanLine& edge : {end, outward(way * across, trench.width_m / 2)}) {
        add(edge);
        if (batter_m > 0) add({edge.normal, edge.offset_m + batter_m});
      }
      if (batter_m == 0) continue;
      for (const double hand : {-1.0, 1.0}) {
        const PlanLine side = outward(hand * across, trench.width_m / 2);
        add({end.normal - side.normal, end.offset_m - side.offset_m});
      }
    }
    return true;
  }

  [[nodiscard]] bool empty() const { return lines_.empty(); }

  [[nodiscard]] std::vector<CellPiece> pieces() const {
    // Only a pile of shapes over one cell comes near this, and the pieces are tiny by then.
    constexpr std::size_t most_pieces = 256;
    constexpr double sliver = 1e-9;
    std::vector pieces{CellPiece(centre_m_, cell_m_)};
    for (const PlanLine& line : lines_) {
      if (pieces.size() > most_pieces) break;
      for (const CellPiece& whole : std::exchange(pieces, {})) {
        for (const PlanLine& side : {line, line.reversed()}) {
          CellPiece part = whole.behind(side);
          if (part.area_m2() > sliver * cell_m_ * cell_m_) pieces.push_back(std::move(part));
        }
      }
    }
    return pieces;
  }

 private:
  void add(const PlanLine& line) {
    if (line.crosses(centre_m_, cell_m_)) lines_.push_back(line);
  }

  Vec2 centre_m_;
  double cell_m_;
  std::vector<PlanLine> lines_;
};

}  // namespace

std::optional<CellDesign> design_of_cell(const Design& design, const Site& site, Cell cell) {
  const Relief& found = *site.relief;
  const Grid& grid = site.grid;
  const Vec2 centre_m = grid.centre_m(cell);
  Creases creases(centre_m, grid.cell_m);
  bool has_shape = false;
  for (const DesignTrench& trench : design.trenches) has_shape |= creases.add_shape(trench, found);

  if (design.surface) {
    const CellMeans& means = design.surface->cell_means;
    const std::size_t index = static_cast<std::size_t>(cell.y) * grid.columns + cell.x;
    if (!has_shape && index < means.covered.size()) {
      if (means.covered[index] == 0) return std::nullopt;
      return CellDesign{means.covered[index] * grid.cell_area_m2(),
                        means.z_m[index] + design.surface_raise_m};
    }
    creases.add_edges(*design.surface);
    if (means.covered.empty()) creases.add_pixels(design.surface->relief);
  }
  if (creases.empty()) {
    const std::optional<double> z_m = design.height_at(centre_m, found);
    return z_m ? std::optional(CellDesign{grid.cell_area_m2(), *z_m}) : std::nullopt;
  }

  double area_m2 = 0;
  double cut_m3 = 0;
  for (const CellPiece& piece : creases.pieces()) {
    const Vec2 at_m = piece.centroid_m();
    const std::optional<double> z_m = design.height_at(at_m, found);
    if (!z_m) continue;
    area_m2 += piece.area_m2();
    cut_m3 += piece.area_m2() * (found.height_at(at_m) - *z_m);
  }
  if (area_m2 == 0) return std::nullopt;
  return CellDesign{area_m2, found.height_at(centre_m) - cut_m3 / area_m2};
}

}  // namespace berm
