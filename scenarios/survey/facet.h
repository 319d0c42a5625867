#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "scenarios/survey/cell_piece.h"
#include "scenarios/survey/survey.h"

namespace berm {

using Triangle = std::array<Vec3, 3>;

/// A triangle in the site's axes, as a plane within three edges.
class Facet {
 public:
  Facet(Triangle corners, const Georeference& place) : corners_m_(std::move(corners)) {
    for (Vec3& corner : corners_m_) corner.head<2>() = place.to_site_m(corner.head<2>());
    along_m_ = corners_m_[1] - corners_m_[0];
    across_m_ = corners_m_[2] - corners_m_[0];
    twice_area_m2_ = cross(along_m_.head<2>(), across_m_.head<2>());
  }

  /// Gives each node under it the height of its plane.
  void rasterise(const Grid& grid, Relief& relief) const {
    constexpr double on_edge = 1e-9;
    for_each_cell_near(grid, [&](const Vec2& centre_m, std::size_t index) {
      const Vec2 at = shares(centre_m);
      if (std::min({at.x(), at.y(), 1 - at.x() - at.y()}) < -on_edge) return;
      relief.z_m[index] = static_cast<float>(height_m(at));
    });
  }

  /// Brings the part of each cell that lies under it into that cell's mean.
  void add_to(const Grid& grid, CellMeans& means) const {
    constexpr double sliver = 1e-6;
    const std::array<PlanLine, 3> edges{edge(0), edge(1), edge(2)};
    for_each_cell_near(grid, [&](const Vec2& centre_m, std::size_t index) {
      std::optional<CellPiece> piece;
      for (const PlanLine& line : edges) {
        if (line.crosses(centre_m, grid.cell_m)) {
          piece = (piece ? *piece : CellPiece(centre_m, grid.cell_m)).behind(line);
        } else if (line.side_of(centre_m) > 0) {
          return;
        }
      }
      const double share = piece ? piece->area_m2() / grid.cell_area_m2() : 1;
      if (share < sliver) return;
      const double z_m = height_m(shares(piece ? piece->centroid_m() : centre_m));
      const double covered = means.covered[index] + share;
      means.z_m[index] += static_cast<float>((z_m - means.z_m[index]) * share / covered);
      means.covered[index] = static_cast<float>(std::min(covered, 1.0));  // Faces may overlap.
    });
  }

 private:
  static double cross(const Vec2& a, const Vec2& b) { return a.x() * b.y() - a.y() * b.x(); }

  template <class Visit>
  void for_each_cell_near(const Grid& grid, Visit visit) const {
    if (twice_area_m2_ == 0) return;
    Eigen::AlignedBox2d box;
    for (const Vec3& corner : corners_m_) box.extend(corner.head<2>());
    const Cell first = grid.cell_at(box.min());
    const Cell last = grid.cell_at(box.max());
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(grid.centre_m({x, y}), y * grid.columns + x);
    }
  }

  /// How far a point is toward the second corner and toward the third.
  [[nodiscard]] Vec2 shares(const Vec2& point_m) const {
    const Vec2 offset_m = point_m - corners_m_[0].head<2>();
    return {cross(offset_m, across_m_.head<2>()) / twice_area_m2_,
            cross(along_m_.head<2>(), offset_m) / twice_area_m2_};
  }

  [[nodiscard]] double height_m(const Vec2& at) const {
    return corners_m_[0].z() + at.x() * along_m_.z() + at.y() * across_m_.z();
  }

  /// With its normal outward.
  [[nodiscard]] PlanLine edge(int from) const {
    const Vec2 run_m = (corners_m_[(from + 1) % 3] - corners_m_[from]).head<2>();
    const Vec2 normal = Vec2(run_m.y(), -run_m.x()) * (twice_area_m2_ > 0 ? 1 : -1);
    return {normal, normal.dot(corners_m_[from].head<2>())};
  }

  Triangle corners_m_;
  Vec3 along_m_;
  Vec3 across_m_;
  double twice_area_m2_ = 0;  ///< Negative if the corners run clockwise.
};

}  // namespace berm
