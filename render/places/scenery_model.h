#pragma once

#include <map>
#include <variant>

#include "render/places/skins.h"
#include "render/terrain/landscape.h"
#include "sim/frame/looks/model.h"

namespace berm {

/// As places/built.vert and places/plant.vert read it.
struct SceneryVertex {
  Vec3f at_m = Vec3f::Zero();
  float layer = 0;
  Vec3f colour = Vec3f::Ones();  ///< Linear. It multiplies the texture's.
  float glow = 0;
  Eigen::Vector2f uv = Eigen::Vector2f::Zero();
  Eigen::Vector2f spread_m = Eigen::Vector2f::Zero();  ///< Of a plant, across the view and up.
  Vec3f normal = Vec3f::UnitZ();
  float gloss = 0;
};

struct Cladding {
  Skin skin = Skin::stucco;
  Vec3f colour = Vec3f::Ones();  ///< sRGB.
  double repeat_m = 3;           ///< Of its texture.
  float gloss = 0;
  float glow = 0;  ///< How brightly its glass is lit at night.
};

/// Builds scenery from few, textured triangles. What stands close together goes into one lot, to be
/// drawn or left out as a whole. It keeps a reference to the site.
class SceneryModel {
 public:
  /// Only what is beside the site casts and takes shadows.
  enum class Zone : std::uint8_t { beside_site, near, far };
  struct Lot {
    Mesh<SceneryVertex> built;
    Mesh<SceneryVertex> plants;
  };
  using Texture = std::variant<Skin, Plant>;

  SceneryModel(const Site& site, Quality quality);

  [[nodiscard]] Quality quality() const { return quality_; }
  [[nodiscard]] const Site& site() const { return site_; }
  [[nodiscard]] double outside_m(const Vec2& at_m) const { return landscape_.outside_m(at_m); }
  /// The point on a bearing from the site's centre that is at least so far beyond its edge.
  [[nodiscard]] Vec2 beyond(double bearing_deg, double outside_m) const;

  /// Puts the origin of what is built next on the ground.
  SceneryModel& at(const Vec2& at_m, double heading_deg = 0, double scale = 1);
  /// What is built next follows the slope of the ground at the origin, and stays upright.
  SceneryModel& on_slope();
  SceneryModel& in(const Cladding& cladding);

  /// Flat, convex and anticlockwise from outside. Its texture runs along its first edge.
  void face(const Ring& corners_m);
  /// A rectangle that takes its texture once.
  void panel(const Vec3& bottom_left_m, const Vec3& across_m, const Vec3& up_m);
  /// With no underside.
  void block(const Vec3& low_m, const Vec3& high_m);
  /// A smooth skin over closed rings of equal length, each anticlockwise as seen from the next. A
  /// band takes its texture once from the first ring to the last.
  void skin(const std::vector<Ring>& rings, bool is_band = false);
  /// Each point of the outline is a distance along the axis and a radius.
  void turned(const Vec3& origin_m, const Vec3& axis, const Outline& outline, bool is_band = false);
  void strut(const Vec3& from_m, const Vec3& to_m, double radius_m);

  /// These two are placed in the site's axes. A plant is a picture that turns to face the eye.
  void plant(Plant plant, const Vec2& at_m, double height_m, const Vec3f& tint = Vec3f::Ones());
  void hedgerow(const Vec2& from_m, const Vec2& to_m, double height_m);

  [[nodiscard]] const std::map<std::pair<Zone, int>, Lot>& lots() const { return lots_; }
  /// As the vertices' layers number them.
  [[nodiscard]] const std::vector<Texture>& textures() const { return textures_; }

 private:
  [[nodiscard]] Vec3 on_ground_m(const Vec2& at_m) const;
  Lot& lot_at(const Vec2& at_m);
  float layer_of(Texture texture);
  SolidMesh::Index add(const Vec3& at_m, const Vec3& normal, const Vec2& uv);

  const Site& site_;
  Landscape landscape_;
  Quality quality_;
  Eigen::Affine3d place_ = Eigen::Affine3d::Identity();
  Cladding cladding_;
  SceneryVertex clad_;
  Lot* lot_ = nullptr;
  std::map<std::pair<Zone, int>, Lot> lots_;  ///< By zone and by sector.
  std::vector<Texture> textures_;
};

}  // namespace berm
