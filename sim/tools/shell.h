#pragma once

#include <algorithm>
#include <vector>

#include "sim/frame/shapes.h"

namespace berm {

/// The geometry of a ShellShape, in its own frame. Its parts are the segments of the profile, then
/// the right and left side plates.
class Shell {
 public:
  using Vec2f = Eigen::Vector2f;

  struct Segment {
    Vec2f from;
    Vec2f along;  ///< Unit.
    float length_m;

    [[nodiscard]] Vec2f inward() const { return {-along.y(), along.x()}; }
    /// Positive on the side where the soil lies.
    [[nodiscard]] float side_of(const Vec2f& point) const { return inward().dot(point - from); }
    [[nodiscard]] bool spans(const Vec2f& point) const {
      const float run_m = along.dot(point - from);
      return run_m >= 0 && run_m <= length_m;
    }
  };

  explicit Shell(const ShellShape& shape);

  [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }
  [[nodiscard]] const Eigen::AlignedBox3f& bounds() const { return bounds_; }
  [[nodiscard]] float half_width_m() const { return half_width_m_; }
  [[nodiscard]] float half_plate_m() const { return half_plate_m_; }
  [[nodiscard]] bool has_sides() const { return has_sides_; }

  /// Whether the profile, closed across its opening, encloses a point.
  [[nodiscard]] bool encloses(const Vec2f& point) const;
  /// Whether a point is in the shell, or heaped over its opening.
  [[nodiscard]] bool holds(const Vec3f& point, const Vec3f& down) const;
  /// Whether a straight move passes through the steel.
  [[nodiscard]] bool blocks(const Vec3f& from, const Vec3f& to) const;
  /// Whether a normal of a part points away from the side where the soil lies.
  [[nodiscard]] bool faces_out(std::size_t part, const Vec3f& normal) const;

  /// Calls `touch(part, normal, distance_m)` for each part whose surface is within reach.
  template <class Touch>
  void for_each_near(const Vec3f& point, float reach_m, Touch touch) const;

 private:
  static Vec2f flat(const Vec3f& point) { return {point.x(), point.z()}; }

  std::vector<Segment> segments_;
  Segment opening_;
  Eigen::AlignedBox3f bounds_;
  float half_width_m_;
  float half_plate_m_;
  bool has_sides_;
};

template <class Touch>
void Shell::for_each_near(const Vec3f& point, float reach_m, Touch touch) const {
  reach_m += half_plate_m_;
  if (bounds_.squaredExteriorDistance(point) > reach_m * reach_m) return;
  const Vec2f at = flat(point);
  const auto try_part = [&](std::size_t part, const Vec2f& off, float across_m) {
    const Vec3f away(off.x(), across_m, off.y());
    const float squared_m2 = away.squaredNorm();
    if (squared_m2 > reach_m * reach_m || squared_m2 == 0) return;
    const float distance_m = std::sqrt(squared_m2);
    touch(static_cast<std::uint16_t>(part), Vec3f(away / distance_m), distance_m - half_plate_m_);
  };
  const auto offset_from = [&](const Segment& segment) {
    const float run_m = std::clamp(segment.along.dot(at - segment.from), 0.0F, segment.length_m);
    return Vec2f(at - segment.from - run_m * segment.along);
  };

  const float beyond_m = point.y() - std::clamp(point.y(), -half_width_m_, half_width_m_);
  for (std::size_t part = 0; part < segments_.size(); ++part) {
    const Segment& segment = segments_[part];
    if (std::abs(segment.side_of(at)) > reach_m) continue;
    // A corner belongs to the segment that starts there, where neither segment is nearer.
    const auto past = [&](const Segment& other) {
      return other.along.dot(at - other.from) > other.length_m;
    };
    const bool nearest = past(segment)
                             ? part + 1 == segments_.size()
                             : part == 0 || segment.spans(at) || past(segments_[part - 1]);
    if (nearest) try_part(part, offset_from(segment), beyond_m);
  }

  if (!has_sides_) return;
  for (const std::size_t side : {0, 1}) {
    const float across_m = point.y() + (side == 0 ? half_width_m_ : -half_width_m_);
    if (std::abs(across_m) > reach_m) continue;
    if (opening_.side_of(at) < 0) {
      try_part(segments_.size() + side, offset_from(opening_), across_m);
    } else if (encloses(at)) {
      try_part(segments_.size() + side, Vec2f::Zero(), across_m);
    }
  }
}

}  // namespace berm
