#include "render/places/scenery_model.h"

#include <algorithm>

#include "sim/core/random.h"
#include "sim/core/smooth_step.h"
#include "sim/core/units.h"

namespace berm {

SceneryModel::SceneryModel(const Site& site, Quality quality)
    : site_(site), landscape_(site), quality_(quality) {}

Vec2 SceneryModel::beyond(double bearing_deg, double outside_m) const {
  const Vec2 way = heading_vector(radians(bearing_deg));
  Vec2 at_m = way / way.cwiseAbs().cwiseQuotient(site_.grid.size_m() / 2).maxCoeff();
  constexpr double near_enough_m = 0.1;
  while (landscape_.outside_m(at_m) < outside_m) {
    at_m += way * (outside_m - landscape_.outside_m(at_m) + near_enough_m);
  }
  return at_m;
}

Vec3 SceneryModel::on_ground_m(const Vec2& at_m) const {
  return at_height(at_m, landscape_.height_at(at_m, site_.relief->height_at(at_m)));
}

SceneryModel::Lot& SceneryModel::lot_at(const Vec2& at_m) {
  constexpr double sector_rad = radians(30);
  const double distance_m = outside_m(at_m);
  const Zone zone = distance_m < 22 ? Zone::beside_site : distance_m < 160 ? Zone::near : Zone::far;
  return lots_[{zone, static_cast<int>(std::floor(bearing_rad(at_m) / sector_rad))}];
}

float SceneryModel::layer_of(Texture texture) {
  const auto layer = std::ranges::find(textures_, texture) - textures_.begin();
  if (layer == std::ssize(textures_)) textures_.push_back(texture);
  return static_cast<float>(layer);
}

SceneryModel& SceneryModel::at(const Vec2& at_m, double heading_deg, double scale) {
  place_ = Eigen::Translation3d(on_ground_m(at_m)) *
           rotation_3d(radians(heading_deg), Vec3::UnitZ()) * Eigen::Scaling(scale);
  lot_ = &lot_at(at_m);
  return *this;
}

SceneryModel& SceneryModel::on_slope() {
  const Vec3 origin_m = place_.translation();
  for (const int axis : {0, 1}) {
    const Vec2 step_m = place_.linear().col(axis).head<2>();
    place_.linear()(2, axis) = on_ground_m(origin_m.head<2>() + step_m).z() - origin_m.z();
  }
  return *this;
}

SceneryModel& SceneryModel::in(const Cladding& cladding) {
  cladding_ = cladding;
  clad_ = {.layer = layer_of(cladding.skin),
           .colour = linear_colour(cladding.colour),
           .glow = cladding.glow,
           .gloss = cladding.gloss};
  return *this;
}

SolidMesh::Index SceneryModel::add(const Vec3& at_m, const Vec3& normal, const Vec2& uv) {
  SceneryVertex vertex = clad_;
  vertex.at_m = (place_ * at_m).cast<float>();
  vertex.normal = (place_.linear() * normal).normalized().cast<float>();
  vertex.uv = uv.cast<float>();
  // The foot of a wall sees less of the sky, and is splashed.
  vertex.colour *=
      static_cast<float>(1 - 0.3 * smooth_step(2, 0, at_m.z()) * (1 - vertex.normal.z()));
  return lot_->built.add(vertex);
}

void SceneryModel::face(const Ring& corners_m) {
  const Vec3 along = (corners_m[1] - corners_m[0]).normalized();
  const Vec3 normal = along.cross(corners_m[2] - corners_m[0]).normalized();
  const Vec3 up = normal.cross(along);
  const auto first = static_cast<SolidMesh::Index>(lot_->built.vertices.size());
  for (const Vec3& at_m : corners_m) {
    const auto corner = add(at_m, normal, Vec2(at_m.dot(along), at_m.dot(up)) / cladding_.repeat_m);
    if (corner >= first + 2) lot_->built.triangle(first, corner - 1, corner);
  }
}

void SceneryModel::panel(const Vec3& bottom_left_m, const Vec3& across_m, const Vec3& up_m) {
  const auto first = static_cast<SolidMesh::Index>(lot_->built.vertices.size());
  for (const Vec2& uv : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
    add(bottom_left_m + uv.x() * across_m + uv.y() * up_m, across_m.cross(up_m), uv);
  }
  lot_->built.quad(first, first + 1, first + 2, first + 3);
}

void SceneryModel::block(const Vec3& low_m, const Vec3& high_m) {
  const Ring top{{low_m.x(), low_m.y(), high_m.z()},
                 {high_m.x(), low_m.y(), high_m.z()},
                 high_m,
                 {low_m.x(), high_m.y(), high_m.z()}};
  face(top);
  const Vec3 drop_m(0, 0, high_m.z() - low_m.z());
  for (std::size_t side = 0; side < top.size(); ++side) {
    const Vec3& next_m = top[(side + 1) % top.size()];
    face({top[side] - drop_m, next_m - drop_m, next_m, top[side]});
  }
}

void SceneryModel::skin(const std::vector<Ring>& rings, bool is_band) {
  const std::size_t sides = rings.front().size();
  double girth_m = 0;
  for (const Ring& ring : rings) {
    girth_m = std::max(girth_m, static_cast<double>(sides) * (ring[1] - ring[0]).norm());
  }
  const double repeats = std::max(1.0, std::round(girth_m / cladding_.repeat_m));
  const auto row = static_cast<SolidMesh::Index>(sides + 1);
  double run_m = 0;
  for (std::size_t level = 0; level < rings.size(); ++level) {
    const Ring& ring = rings[level];
    const Ring& before = rings[std::max<std::size_t>(level, 1) - 1];
    const Ring& after = rings[std::min(level + 1, rings.size() - 1)];
    run_m += (ring[0] - before[0]).norm();
    const double v = is_band ? static_cast<double>(level) / static_cast<double>(rings.size() - 1)
                             : run_m / cladding_.repeat_m;
    for (std::size_t side = 0; side <= sides; ++side) {
      const std::size_t here = side % sides;
      const Vec3 round = ring[(side + 1) % sides] - ring[(side + sides - 1) % sides];
      const auto made = add(ring[here], round.cross(after[here] - before[here]),
                            {repeats * static_cast<double>(side) / static_cast<double>(sides), v});
      if (level > 0 && side > 0) lot_->built.quad(made - row - 1, made - row, made, made - 1);
    }
  }
}

void SceneryModel::turned(const Vec3& origin_m, const Vec3& axis, const Outline& outline,
                          bool is_band) {
  // As many sides as its width from the site calls for.
  const double widest_m = std::ranges::max(outline, {}, [](const Vec2& at) { return at.y(); }).y();
  const double seen_rad =
      widest_m * place_.linear().col(0).norm() / (outside_m(place_.translation().head<2>()) + 30);
  const int sides =
      std::clamp(static_cast<int>(by_quality(quality_, 38, 58, 80) * std::sqrt(seen_rad)), 3, 32);
  const Vec3 along = axis.normalized();
  std::vector<Ring> rings;
  for (const Vec2& at_m : outline) {
    Ring& ring = rings.emplace_back();
    const Vec3 spoke_m = std::max(at_m.y(), 0.01) * along.unitOrthogonal();
    for (int side = 0; side < sides; ++side) {
      ring.emplace_back(origin_m + at_m.x() * along +
                        rotation_3d(2 * pi * side / sides, along) * spoke_m);
    }
  }
  skin(rings, is_band);
}

void SceneryModel::strut(const Vec3& from_m, const Vec3& to_m, double radius_m) {
  turned(from_m, to_m - from_m, {{0, radius_m}, {(to_m - from_m).norm(), radius_m}});
}

void SceneryModel::plant(Plant plant, const Vec2& at_m, double height_m, const Vec3f& tint) {
  // Each is cut from its square as narrowly as it can be, since empty pixels cost time too.
  const float half_width = plant == Plant::poplar                          ? 0.17F
                           : plant == Plant::ash || plant == Plant::spruce ? 0.38F
                                                                           : 0.5F;
  const float flip = random_bits(std::llround(97 * at_m.sum()), 0) % 2 == 0 ? 1 : -1;
  const auto size_m = static_cast<float>(height_m);
  SceneryVertex vertex{.at_m = on_ground_m(at_m).cast<float>(),
                       .layer = layer_of(plant),
                       .colour = tint,
                       .glow = plant == Plant::lantern_stalks ? 1.0F : 0.0F};
  Mesh<SceneryVertex>& mesh = lot_at(at_m).plants;
  const auto first = static_cast<SolidMesh::Index>(mesh.vertices.size());
  for (const float v : {0.02F, 0.99F}) {
    for (const float aside : {-half_width, half_width}) {
      vertex.uv = {0.5F + flip * aside, v};
      vertex.spread_m = size_m * Eigen::Vector2f(aside, v - 0.05F);
      vertex.normal = {aside / half_width, 1.6F * v - 0.7F, 0.55F};
      mesh.add(vertex);
    }
  }
  mesh.quad(first, first + 1, first + 3, first + 2);
}

void SceneryModel::hedgerow(const Vec2& from_m, const Vec2& to_m, double height_m) {
  Mesh<SceneryVertex>& mesh = lot_at((from_m + to_m) / 2).plants;
  const auto first = static_cast<SolidMesh::Index>(mesh.vertices.size());
  const double repeats = std::max(1.0, std::round((to_m - from_m).norm() / (2 * height_m)));
  for (const double v : {0.02, 0.99}) {
    for (const double u : {0.0, repeats}) {
      const Vec3 at_m = on_ground_m(u == 0 ? from_m : to_m) + Vec3(0, 0, (v - 0.15) * height_m);
      mesh.add({.at_m = at_m.cast<float>(),
                .layer = layer_of(Plant::hedge),
                .uv = Vec2(u, v).cast<float>(),
                .normal = Vec3(0, v, 0.6).cast<float>()});
    }
  }
  mesh.quad(first, first + 1, first + 3, first + 2);
}

}  // namespace berm
