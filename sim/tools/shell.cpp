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

bool Shell::faces_out(std::size_t part, const Vec3f& normal) const {
  if (part < segments_.size())
    return segments_[part].inward().dot(Vec2f(normal.x(), normal.z())) < 0;
  if (part > segments_.size() + 1) return false;
  return (part == segments_.size()) == (normal.y() < 0);
}

}  // namespace berm
