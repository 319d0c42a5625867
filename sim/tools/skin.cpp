#include "sim/tools/skin.h"

#include "sim/core/units.h"
#include "sim/tools/shell.h"

namespace berm {
namespace {

constexpr double scale_in_cells = 0.7;
/// A patch bears as one point, so a face needs several to lie flat on the ground.
constexpr double widest_patch_m = 1;

int pieces(double length_m, double most_m) {
  return std::max(1, static_cast<int>(std::ceil(length_m / most_m)));
}

std::vector<Scale> half_of_segment(const Shell::Segment& segment, double side_m, double pitch_m) {
  const int along = pieces(segment.length_m, pitch_m);
  const int across = pieces(std::abs(side_m), pitch_m);
  const Vec2 outward = -segment.inward().cast<double>();
  std::vector<Scale> patch;
  for (int row = 0; row < along; ++row) {
    const Vec2 at_m = segment.from.cast<double>() +
                      segment.along.cast<double>() * segment.length_m * (row + 0.5) / along;
    for (int column = 0; column < across; ++column) {
      patch.push_back({{at_m.x(), side_m * (column + 0.5) / across, at_m.y()},
                       {outward.x(), 0, outward.y()},
                       segment.length_m * std::abs(side_m) / (along * across)});
    }
  }
  return patch;
}

std::vector<Scale> side_plate(const Shell& shell, double side_m, double pitch_m) {
  const Eigen::AlignedBox3d bounds_m = shell.bounds().cast<double>();
  std::vector<Scale> patch;
  for (int row = 0; row < pieces(bounds_m.sizes().z(), pitch_m); ++row) {
    for (int column = 0; column < pieces(bounds_m.sizes().x(), pitch_m); ++column) {
      const Vec2 at_m(bounds_m.min().x() + (column + 0.5) * pitch_m,
                      bounds_m.min().z() + (row + 0.5) * pitch_m);
      if (!shell.encloses(at_m.cast<float>())) continue;
      patch.push_back(
          {{at_m.x(), side_m, at_m.y()}, {0, std::copysign(1, side_m), 0}, square(pitch_m)});
    }
  }
  return patch;
}

bool is_on(const Convex::Face& face, const Vec3& point_m) {
  Vec3 from_m = face.corners_m.back();
  for (const Vec3& to_m : face.corners_m) {
    if ((to_m - from_m).cross(point_m - from_m).dot(face.plane.normal()) < 0) return false;
    from_m = to_m;
  }
  return true;
}

/// Its rows run along the face's longest edge.
void add_face(const Convex::Face& face, double pitch_m, double lowest_m, Skin& skin) {
  Vec3 along = face.corners_m.front() - face.corners_m.back();
  for (std::size_t corner = 1; corner < face.corners_m.size(); ++corner) {
    const Vec3 edge_m = face.corners_m[corner] - face.corners_m[corner - 1];
    if (edge_m.norm() > along.norm()) along = edge_m;
  }
  Eigen::Matrix<double, 3, 2> axes;
  axes << along.normalized(), face.plane.normal().cross(along.normalized());
  Eigen::AlignedBox2d extent_m;
  for (const Vec3& corner_m : face.corners_m) {
    extent_m.extend(Vec2(axes.transpose() * (corner_m - face.corners_m.front())));
  }
  const Vec2 size_m = extent_m.sizes();
  const Eigen::Array2i scales(pieces(size_m.x(), pitch_m), pieces(size_m.y(), pitch_m));
  const Eigen::Array2i patches(pieces(size_m.x(), widest_patch_m),
                               pieces(size_m.y(), widest_patch_m));
  const Vec2 scale_m = size_m.array() / scales.cast<double>();
  const std::size_t first = skin.size();
  skin.resize(first + patches.prod());
  for (int row = 0; row < scales.y(); ++row) {
    for (int column = 0; column < scales.x(); ++column) {
      const Vec3 at_m =
          face.corners_m.front() +
          axes * (extent_m.min() + scale_m.cwiseProduct(Vec2(column + 0.5, row + 0.5)));
      if (at_m.z() < lowest_m || !is_on(face, at_m)) continue;
      const Eigen::Array2i patch = Eigen::Array2i(column, row) * patches / scales;
      skin[first + patch.y() * patches.x() + patch.x()].push_back(
          {at_m, face.plane.normal(), scale_m.prod()});
    }
  }
}

}  // namespace

Skin skin_of(const Convex& shape, double cell_m, double sole_m) {
  const double lowest_m = shape.bounds_m().min().z() + sole_m;
  Skin skin;
  for (const Convex::Face& face : shape.faces()) {
    add_face(face, scale_in_cells * cell_m, lowest_m, skin);
  }
  std::erase_if(skin, [](const std::vector<Scale>& patch) { return patch.empty(); });
  return skin;
}

Skin skin_of(const Shell& shell, double cell_m) {
  const double pitch_m = scale_in_cells * cell_m;
  Skin skin;
  for (const double side_m : {-shell.half_width_m(), shell.half_width_m()}) {
    for (const Shell::Segment& segment : shell.segments()) {
      skin.push_back(half_of_segment(segment, side_m, pitch_m));
    }
    if (shell.has_sides()) skin.push_back(side_plate(shell, side_m, pitch_m));
  }
  return skin;
}

}  // namespace berm
