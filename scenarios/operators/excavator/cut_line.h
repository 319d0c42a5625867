#pragma once

#include <optional>
#include <vector>

#include "sim/ground/ground.h"

namespace berm {

/// One pass of the bucket. With both a depth and a level, the shallower holds.
struct Pass {
  Vec2 from_m = Vec2::Zero();
  Vec2 to_m = Vec2::Zero();
  std::optional<double> depth_m{};  ///< Below the ground as it lies when the pass begins.
  std::optional<double> to_z_m{};
  std::optional<double> end_z_m{};  ///< With it, the floor slopes from to_z_m to this.
  bool grading = false;             ///< Slow and true, and to the end however full the bucket is.
  std::vector<double> floor_z_m{};  ///< In place of a level: heights at even spaces along it.
};

/// The floor that a pass aims to leave. Distances run from its start.
class CutLine {
 public:
  CutLine() = default;
  CutLine(const Pass& pass, const Ground& ground, double width_m);

  [[nodiscard]] double length_m() const { return length_m_; }
  [[nodiscard]] const Vec2& direction() const { return direction_; }
  [[nodiscard]] Vec2 point_m(double along_m) const { return from_m_ + along_m * direction_; }
  [[nodiscard]] double along_m(const Vec3& point_m) const {
    return (point_m.head<2>() - from_m_).dot(direction_);
  }
  [[nodiscard]] double floor_z_m(double along_m) const { return read(floor_m_, along_m); }
  [[nodiscard]] Vec3 floor_m(double along_m) const {
    return at_height(point_m(along_m), floor_z_m(along_m));
  }
  /// As it lay, across the bucket's width.
  [[nodiscard]] double ground_z_m(double along_m) const { return read(ground_m_, along_m); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(from_m_, direction_, length_m_, ground_m_, floor_m_);
  }

 private:
  /// Between heights at even spaces along the pass.
  [[nodiscard]] double read(const std::vector<double>& heights_m, double along_m) const;

  Vec2 from_m_ = Vec2::Zero();
  Vec2 direction_ = Vec2::UnitX();
  double length_m_ = 0;
  std::vector<double> ground_m_;
  std::vector<double> floor_m_;
};

/// The mean height of the ground on a line across a direction.
double ground_across_m(const Ground& ground, const Vec2& middle_m, const Vec2& direction,
                       double width_m);

}  // namespace berm
