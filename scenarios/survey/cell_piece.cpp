#include "scenarios/survey/cell_piece.h"

#include <cmath>

namespace berm {

bool PlanLine::crosses(const Vec2& centre_m, double side_m) const {
  constexpr double short_of_touching = 1 - 1e-6;
  return std::abs(side_of(centre_m)) < short_of_touching * normal.lpNorm<1>() * side_m / 2;
}

CellPiece::CellPiece(const Vec2& centre_m, double side_m)
    : corners_m_{centre_m + Vec2(-1, -1) * side_m / 2, centre_m + Vec2(1, -1) * side_m / 2,
                 centre_m + Vec2(1, 1) * side_m / 2, centre_m + Vec2(-1, 1) * side_m / 2} {}

// Sutherland and Hodgman's clipping.
CellPiece CellPiece::behind(const PlanLine& line) const {
  CellPiece part;
  for (std::size_t i = 0; i < corners_m_.size(); ++i) {
    const Vec2& from_m = corners_m_[i];
    const Vec2& to_m = corners_m_[(i + 1) % corners_m_.size()];
    const double from = line.side_of(from_m);
    const double to = line.side_of(to_m);
    if (from <= 0) part.corners_m_.push_back(from_m);
    if (from * to < 0) part.corners_m_.emplace_back(from_m + (to_m - from_m) * from / (from - to));
  }
  return part;
}

double CellPiece::fan_area_m2(std::size_t corner) const {
  const Vec2 a_m = corners_m_[corner - 1] - corners_m_[0];
  const Vec2 b_m = corners_m_[corner] - corners_m_[0];
  return std::abs(a_m.x() * b_m.y() - a_m.y() * b_m.x()) / 2;
}

double CellPiece::area_m2() const {
  double sum_m2 = 0;
  for (std::size_t i = 2; i < corners_m_.size(); ++i) sum_m2 += fan_area_m2(i);
  return sum_m2;
}

Vec2 CellPiece::centroid_m() const {
  Vec2 moment_m3 = Vec2::Zero();
  for (std::size_t i = 2; i < corners_m_.size(); ++i) {
    moment_m3 += fan_area_m2(i) * (corners_m_[0] + corners_m_[i - 1] + corners_m_[i]) / 3;
  }
  return moment_m3 / area_m2();
}

}  // namespace berm
