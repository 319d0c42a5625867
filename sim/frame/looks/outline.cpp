#include "sim/frame/looks/outline.h"

#include <algorithm>
#include <numeric>

#include "sim/core/units.h"

namespace berm {
namespace {

/// Positive for a turn to the left.
double turn(const Vec2& a, const Vec2& b, const Vec2& c) {
  return (b - a).x() * (c - b).y() - (b - a).y() * (c - b).x();
}

/// 1 for anticlockwise, and -1 for clockwise.
double winding(const Outline& polygon) {
  double area = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i)
    area += turn(polygon[0], polygon[i - 1], polygon[i]);
  return area < 0 ? -1 : 1;
}

/// From a corner to where its two sides meet when each is moved one unit to its left.
Vec2 mitre(const Vec2& arriving, const Vec2& leaving) {
  const Vec2 before = arriving.unitOrthogonal();
  const Vec2 after = leaving.unitOrthogonal();
  return (before + after) / std::max(1 + before.dot(after), 0.4);
}

}  // namespace

Outline convex_hull(Outline points) {
  std::ranges::sort(points, {}, [](const Vec2& point) { return std::pair(point.x(), point.y()); });

  // Andrew's monotone chain: the lower half, then the upper.
  constexpr double straight = 1e-9;
  Outline hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t first = hull.size();
    for (const Vec2& point : points) {
      while (hull.size() >= first + 2 &&
             turn(hull[hull.size() - 2], hull.back(), point) <= straight) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

Outline belt(const std::vector<Circle>& circles, int sides) {
  Outline points;
  for (const Circle& circle : circles) {
    for (int side = 0; side < sides; ++side) {
      points.emplace_back(circle.centre +
                          circle.radius * heading_vector(2 * pi * (side + 0.5) / sides));
    }
  }
  return convex_hull(std::move(points));
}

Outline rounded(const std::vector<Circle>& corners, int steps) {
  Outline outline;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const auto& [corner, length] = corners[i];
    if (length == 0) {
      outline.push_back(corner);
      continue;
    }
    const Vec2 back =
        length * (corners[(i + corners.size() - 1) % corners.size()].centre - corner).normalized();
    const Vec2 on = length * (corners[(i + 1) % corners.size()].centre - corner).normalized();
    for (int step = 0; step <= steps; ++step) {
      const double share = static_cast<double>(step) / steps;
      outline.emplace_back(corner + square(1 - share) * back + square(share) * on);
    }
  }
  return outline;
}

Outline shifted(const Outline& line, double distance) {
  Outline moved;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::size_t arrival = std::max<std::size_t>(i, 1);
    const std::size_t departure = std::min(i + 1, line.size() - 1);
    moved.emplace_back(line[i] + distance * mitre(line[arrival] - line[arrival - 1],
                                                  line[departure] - line[departure - 1]));
  }
  return moved;
}

Outline ribbon(const Outline& line, double from, double to) {
  Outline polygon = shifted(line, from);
  const Outline back = shifted(line, to);
  polygon.insert(polygon.end(), back.rbegin(), back.rend());
  return polygon;
}

Outline inset(const Outline& polygon, double distance) {
  Outline line = polygon;
  line.insert(line.begin(), polygon.back());
  line.push_back(polygon.front());
  const Outline moved = shifted(line, winding(polygon) * distance);
  return {moved.begin() + 1, moved.end() - 1};
}

std::vector<std::array<int, 3>> triangulate(const Outline& polygon) {
  const double way = winding(polygon);
  std::vector<int> left(polygon.size());
  std::iota(left.begin(), left.end(), 0);
  const auto corner = [&](std::size_t at) {
    return std::array{left[(at + left.size() - 1) % left.size()], left[at],
                      left[(at + 1) % left.size()]};
  };
  const auto is_ear = [&](const std::array<int, 3>& ear) {
    const auto inside = [&](int other) {
      return way * turn(polygon[ear[0]], polygon[ear[1]], polygon[other]) > 0 &&
             way * turn(polygon[ear[1]], polygon[ear[2]], polygon[other]) > 0 &&
             way * turn(polygon[ear[2]], polygon[ear[0]], polygon[other]) > 0 &&
             std::ranges::count(ear, other) == 0;
    };
    return way * turn(polygon[ear[0]], polygon[ear[1]], polygon[ear[2]]) > 0 &&
           std::ranges::none_of(left, inside);
  };

  std::vector<std::array<int, 3>> triangles;
  while (left.size() >= 3) {
    std::size_t at = 0;
    while (at + 1 < left.size() && !is_ear(corner(at))) ++at;
    triangles.push_back(corner(at));
    left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
  }
  return triangles;
}

}  // namespace berm
