#include "sim/frame/looks/model.h"

#include <algorithm>

#include "sim/core/smooth_step.h"
#include "sim/core/units.h"

namespace berm {
namespace {

using Face = std::array<int, 3>;

/// Faces that meet at less than about 62 degrees are shaded as one curve.
constexpr double crease_cosine = 0.47;

std::vector<Face> cap(const Ring& ring) {
  Vec3 normal = Vec3::Zero();
  for (std::size_t i = 2; i < ring.size(); ++i)
    normal += (ring[i - 1] - ring[0]).cross(ring[i] - ring[0]);
  if (normal.isZero(1e-12)) return {};
  const Vec3 u = normal.unitOrthogonal();
  const Vec3 v = normal.normalized().cross(u);
  Outline flat;
  for (const Vec3& point : ring) flat.emplace_back(point.dot(u), point.dot(v));
  return triangulate(flat);
}

Ring circle(const Vec3& centre_m, const Vec3& axis, const Vec3& spoke_m, int sides) {
  Ring ring;
  for (int side = 0; side < sides; ++side) {
    ring.emplace_back(centre_m + rotation_3d(2 * pi * (side + 0.5) / sides, axis) * spoke_m);
  }
  return ring;
}

std::vector<Vec3> with_bends(const std::vector<Vec3>& path_m, double bend_m, int steps) {
  std::vector<Vec3> bent{path_m.front()};
  for (std::size_t i = 1; i + 1 < path_m.size(); ++i) {
    const auto toward = [&](const Vec3& next_m) -> Vec3 {
      const Vec3 run_m = next_m - path_m[i];
      return run_m * std::min(bend_m / run_m.norm(), 0.48);
    };
    for (int step = 0; step <= steps; ++step) {
      const double share = static_cast<double>(step) / steps;
      bent.emplace_back(path_m[i] + square(1 - share) * toward(path_m[i - 1]) +
                        square(share) * toward(path_m[i + 1]));
    }
  }
  bent.push_back(path_m.back());
  return bent;
}

}  // namespace

int Model::sides(double radius_m) const {
  const double wanted = by_quality(quality_, 11, 20, 28) * std::sqrt(radius_m);
  if (smooth_ && detailed()) return std::clamp(2 * static_cast<int>(2.2 * wanted), 8, 48);
  if (smooth_ && radius_m > 0.06) return std::clamp(2 * static_cast<int>(wanted), 12, 32);
  return std::clamp(2 * static_cast<int>(wanted), by_quality(quality_, 6, 6, 8), 32);
}

Model& Model::in(const Paint& paint) {
  paint_ = paint;
  return *this;
}

void Model::solid(std::vector<Vec3> points, std::vector<Face> faces) {
  for (Vec3& point : points) point = place_ * point;
  const auto area_of = [&](const Face& face) -> Vec3 {
    return (points[face[1]] - points[face[0]]).cross(points[face[2]] - points[face[0]]);
  };
  std::erase_if(faces, [&](const Face& face) { return area_of(face).isZero(1e-12); });
  double volume = 0;
  for (const Face& face : faces) volume += points[face[0]].dot(area_of(face));

  std::vector<std::vector<Vec3>> areas_at(points.size());
  for (Face& face : faces) {
    if (volume < 0) std::swap(face[1], face[2]);
    for (const int point : face) areas_at[point].push_back(area_of(face));
  }

  const SolidVertex painted{.dirt = paint_.dirt,
                            .gloss = paint_.gloss,
                            .colour = linear_colour(paint_.colour),
                            .lustre = paint_.glow > 0 ? -paint_.glow : paint_.metal};
  std::vector<std::vector<SolidMesh::Index>> made_at(points.size());
  for (const Face& face : faces) {
    const Vec3 facing = area_of(face).normalized();
    for (const int point : face) {
      // Weighing by area keeps a wide face flat beside a narrow bevel.
      Vec3 sum = Vec3::Zero();
      for (const Vec3& area : areas_at[point]) {
        if (area.normalized().dot(facing) > crease_cosine) sum += area;
      }
      SolidVertex vertex = painted;
      vertex.at_m = points[point].cast<float>();
      vertex.normal = sum.normalized().cast<float>();
      auto& made = made_at[point];
      const auto same = std::ranges::find(made, vertex.normal,
                                          [&](auto index) { return mesh_.vertices[index].normal; });
      mesh_.corners.push_back(same != made.end() ? *same : made.emplace_back(mesh_.add(vertex)));
    }
  }
}

void Model::loft(const std::vector<Ring>& rings) {
  const auto count = static_cast<int>(rings.front().size());
  std::vector<Vec3> points;
  for (const Ring& ring : rings) points.insert(points.end(), ring.begin(), ring.end());
  const int last = static_cast<int>(points.size()) - count;

  std::vector<Face> faces;
  for (int first = 0; first < last; first += count) {
    for (int i = 0; i < count; ++i) {
      const int a = first + i;
      const int b = first + (i + 1) % count;
      faces.insert(faces.end(), {{a, b, b + count}, {a, b + count, a + count}});
    }
  }
  for (const auto [a, b, c] : cap(rings.front())) faces.push_back({a, c, b});
  for (const auto [a, b, c] : cap(rings.back())) faces.push_back({last + a, last + b, last + c});
  solid(std::move(points), std::move(faces));
}

void Model::slab(const Outline& plan, double from_z_m, double to_z_m, double bevel_m) {
  constexpr double least_bevel_at_low_m = 0.045;
  const auto ring = [&](double inset_m, double z_m) {
    Ring points;
    for (const Vec2& point_m : inset(plan, inset_m)) points.push_back(at_height(point_m, z_m));
    return points;
  };
  const auto [low_m, high_m] = std::minmax(from_z_m, to_z_m);
  if (bevel_m <= (detailed() ? 0 : least_bevel_at_low_m))
    return loft({ring(0, low_m), ring(0, high_m)});
  loft({ring(bevel_m, low_m), ring(0, low_m + bevel_m), ring(0, high_m - bevel_m),
        ring(bevel_m, high_m)});
}

void Model::prism(const Outline& side, double from_y_m, double to_y_m, double bevel_m) {
  Eigen::Affine3d upright = Eigen::Affine3d::Identity();
  upright.linear().col(1).swap(upright.linear().col(2));
  placed(upright, [&] { slab(side, from_y_m, to_y_m, bevel_m); });
}

void Model::box(const Vec3& corner_m, const Vec3& opposite_m, double bevel_m) {
  const Vec3 low = corner_m.cwiseMin(opposite_m);
  const Vec3 high = corner_m.cwiseMax(opposite_m);
  const double corner = detailed() ? 1.6 * bevel_m : 0;
  slab(rounded({{{low.x(), low.y()}, corner},
                {{high.x(), low.y()}, corner},
                {{high.x(), high.y()}, corner},
                {{low.x(), high.y()}, corner}},
               1),
       low.z(), high.z(), bevel_m);
}

void Model::lathe(const Vec3& origin_m, const Vec3& axis, const Outline& outline) {
  const double widest_m = std::ranges::max(outline, {}, [](const Vec2& at) { return at.y(); }).y();
  const Vec3 along = axis.normalized();
  std::vector<Ring> rings;
  for (const Vec2& at_m : outline) {
    rings.push_back(circle(origin_m + at_m.x() * along, along, at_m.y() * along.unitOrthogonal(),
                           sides(widest_m)));
  }
  loft(rings);
}

void Model::rod(const Vec3& from_m, const Vec3& to_m, double radius_m) {
  lathe(from_m, to_m - from_m, {{0, radius_m}, {(to_m - from_m).norm(), radius_m}});
}

void Model::pin(const Vec2& at_m, double from_y_m, double to_y_m, double radius_m) {
  rod(across(at_m, from_y_m), across(at_m, to_y_m), radius_m);
}

void Model::ball(const Vec3& centre_m, const Vec3& radii_m) {
  const double radius_m = radii_m.maxCoeff();
  const int steps = sides(radius_m) / 2;
  Outline outline;
  for (int step = 0; step <= steps; ++step) {
    outline.emplace_back(radius_m * heading_vector(pi * (step + 0.3) / (steps + 0.6)));
  }
  placed(Eigen::Translation3d(centre_m) * Eigen::Scaling(Vec3(radii_m / radius_m)),
         [&] { lathe(Vec3::Zero(), Vec3::UnitZ(), outline); });
}

void Model::tube(const std::vector<Vec3>& path_m, double radius_m, double bend_m) {
  const std::vector<Vec3> path = bend_m > 0 ? with_bends(path_m, bend_m, corner_steps()) : path_m;
  std::vector<Ring> rings;
  Vec3 spoke = (path[1] - path[0]).unitOrthogonal();
  // The shader swells a wire along its normals, so it must have no creases.
  const bool is_wire = paint_.gloss < 0;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Vec3 arriving = (path[i] - path[std::max<std::size_t>(i, 1) - 1]).normalized();
    const Vec3 leaving = (path[std::min(i + 1, path.size() - 1)] - path[i]).normalized();
    const Vec3 along = (arriving + leaving).normalized();
    spoke = (spoke - spoke.dot(along) * along).normalized();
    rings.push_back(
        circle(path[i], along, radius_m * spoke, detailed() || is_wire ? sides(radius_m) : 4));
  }
  loft(rings);
}

void Model::splash(double clean_z_m, double caked_z_m, float amount) {
  for (SolidVertex& vertex : mesh_.vertices) {
    vertex.dirt += amount * static_cast<float>(smooth_step(clean_z_m, caked_z_m, vertex.at_m.z()));
  }
}

}  // namespace berm
