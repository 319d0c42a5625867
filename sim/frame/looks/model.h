#pragma once

#include <utility>
#include <vector>

#include "sim/frame/looks/level_of_detail.h"
#include "sim/frame/looks/mesh.h"
#include "sim/frame/looks/outline.h"
#include "sim/frame/looks/paint.h"

namespace berm {

/// As solids/solid.vert reads it.
struct SolidVertex {
  Vec3f at_m = Vec3f::Zero();
  float dirt = 0;
  Vec3f normal = Vec3f::UnitZ();
  float gloss = 0;
  Vec3f colour = Vec3f::Zero();  ///< Linear.
  float lustre = 0;              ///< Metal if positive, and glow if negative.
};

using SolidMesh = Mesh<SolidVertex>;
using Ring = std::vector<Vec3>;

/// Builds one rigid thing from closed solids. Edges that turn gently are shaded as curves, so a
/// bevel looks like a radius. At low quality round things have fewer sides, and small bevels go.
class Model {
 public:
  explicit Model(Quality quality) : quality_(quality) {}

  /// Whether small fittings are worth their triangles.
  [[nodiscard]] bool detailed() const { return quality_ != Quality::low; }
  [[nodiscard]] Quality quality() const { return quality_; }
  [[nodiscard]] int sides(double radius_m) const;
  [[nodiscard]] int corner_steps() const { return by_quality(quality_, 2, 4, 6); }
  [[nodiscard]] const SolidMesh& mesh() const { return mesh_; }

  /// For what is added next.
  Model& in(const Paint& paint);

  /// Adds what `build` adds, moved, turned, scaled or mirrored.
  template <class Build>
  void placed(const Eigen::Affine3d& place, Build build) {
    const Eigen::Affine3d outer = place_;
    place_ = outer * place;
    build();
    place_ = outer;
  }

  /// Adds what `build` adds, and its mirror image across y = 0.
  template <class Build>
  void mirrored(Build build) {
    build();
    placed(Eigen::Affine3d(Eigen::Scaling(1.0, -1.0, 1.0)), build);
  }

  /// Adds what `build` adds with more sides, for what is seen from arm's length.
  template <class Build>
  void smoothly(Build build) {
    const bool outer = std::exchange(smooth_, true);
    build();
    smooth_ = outer;
  }

  /// Joins flat rings of equal length, and closes both ends.
  void loft(const std::vector<Ring>& rings);
  /// Any closed surface.
  void solid(std::vector<Vec3> points, std::vector<std::array<int, 3>> faces);

  /// A side view, in x and z, run across y.
  void prism(const Outline& side, double from_y_m, double to_y_m, double bevel_m = 0);
  /// A plan, in x and y, run up z.
  void slab(const Outline& plan, double from_z_m, double to_z_m, double bevel_m = 0);
  void box(const Vec3& corner_m, const Vec3& opposite_m, double bevel_m = 0);

  /// Turned about an axis. Each point of the outline is a distance along it and a radius.
  void lathe(const Vec3& origin_m, const Vec3& axis, const Outline& outline);
  void rod(const Vec3& from_m, const Vec3& to_m, double radius_m);
  /// A rod across y, through a point of the side view.
  void pin(const Vec2& at_m, double from_y_m, double to_y_m, double radius_m);
  void ball(const Vec3& centre_m, const Vec3& radii_m);
  /// Along a path whose corners are rounded over `bend_m`.
  void tube(const std::vector<Vec3>& path_m, double radius_m, double bend_m = 0);

  /// Adds dirt to all that is below a height, and more the lower it is.
  void splash(double clean_z_m, double caked_z_m, float amount);

 private:
  Quality quality_;
  bool smooth_ = false;
  Paint paint_;
  Eigen::Affine3d place_ = Eigen::Affine3d::Identity();
  SolidMesh mesh_;
};

inline Vec3 across(const Vec2& side_m, double y_m) { return {side_m.x(), y_m, side_m.y()}; }

inline Eigen::Affine3d moved(const Vec3& offset_m, double scale = 1) {
  return Eigen::Translation3d(offset_m) * Eigen::Scaling(scale);
}

}  // namespace berm
