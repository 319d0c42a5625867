#include "sim/tools/shell.h"

namespace berm {
namespace {

Shell::Segment segment_between(const Vec2& from, const Vec2& to) {
  return {from.cast<float>(), (to - from).normalized().cast<float>(),
          static_cast<float>((to - from).norm())};
}

}  // namespace

Shell::Shell(const ShellShape& shape)
    : opening_(segment_between(shape.profile_m.back(), shape.profile_m.front())),
      half_width_m_(static_cast<float>(shape.width_m / 2)),
      half_plate_m_(static_cast<float>(shape.plate_m / 2)),
      has_sides_(shape.side_plates) {
  for (std::size_t point = 1; point < shape.profile_m.size(); ++point) {
    segments_.push_back(segment_between(shape.profile_m[point - 1], shape.profile_m[point]));
  }
  for (const Vec2& point : shape.profile_m) {
    for (const double y_m : {-shape.width_m / 2, shape.width_m / 2}) {
      bounds_.extend(Vec3(point.x(), y_m, point.y()).cast<float>());
    }
  }
}

bool Shell::encloses(const Vec2f& point) const {
  bool inside = false;
  Vec2f from = opening_.from;
  const auto cross = [&](const Vec2f& to) {
    const Vec2f edge = to - from;
    const bool straddles = (from.y() > point.y()) != (to.y() > point.y());
    const float left = edge.x() * (point.y() - from.y()) - edge.y() * (point.x() - from.x());
    inside ^= straddles && (left > 0) == (edge.y() > 0);
    from = to;
  };
  for (const Segment& segment : segments_) cross(segment.from);
  cross(opening_.from);
  return inside;
}

bool Shell::holds(const Vec3f& point, const Vec3f& down) const {
  if (!has_sides_) return false;
  const float outside_m = -opening_.side_of(flat(point));
  if (outside_m <= 0) return std::abs(point.y()) < half_width_m_ && encloses(flat(point));
  // No heap stands higher than half the opening.
  const float upright = opening_.inward().dot(flat(down));
  if (outside_m > upright * opening_.length_m / 2) return false;
  const Vec3f landing = point + down * (outside_m / upright);
  // Soil that sticks overhangs the rim a little.
  const float overhang_m = 0.02F * opening_.length_m;
  const float half_opening_m = opening_.length_m / 2;
  return std::abs(landing.y()) < half_width_m_ + overhang_m &&
         std::abs(opening_.along.dot(flat(landing) - opening_.from) - half_opening_m) <
             half_opening_m + overhang_m;
}

bool Shell::blocks(const Vec3f& from, const Vec3f& to) const {
  const auto crossing = [&](float before, float after) {
    return Vec3f(from + (to - from) * (before / (before - after)));
  };
  const auto through_segment = [&](const Segment& segment) {
    const float before = segment.side_of(flat(from));
    const float after = segment.side_of(flat(to));
    if ((before > 0) == (after > 0)) return false;
    const Vec3f at = crossing(before, after);
    return std::abs(at.y()) <= half_width_m_ && segment.spans(flat(at));
  };
  const auto through_side = [&](float y_m) {
    return has_sides_ && (from.y() > y_m) != (to.y() > y_m) &&
           encloses(flat(crossing(from.y() - y_m, to.y() - y_m)));
  };
  return std::any_of(segments_.begin(), segments_.end(), through_segment) ||
         through_side(half_width_m_) || through_side(-half_width_m_);
}

bool Shell::faces_out(std::size_t part, const Vec3f& normal) const {
  if (part < segments_.size()) return segments_[part].inward().dot(flat(normal)) < 0;
  return (part == segments_.size()) == (normal.y() < 0);
}

}  // namespace berm
