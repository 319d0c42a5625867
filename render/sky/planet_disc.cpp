#include "render/sky/planet_disc.h"

#include "render/core/colour.h"
#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/sky/sheet.h"
#include "sim/core/units.h"

namespace berm {
namespace {

constexpr Size disc_cells{32, 5};
constexpr Size ring_cells{72, 1};

/// From the planet's own axes, with y to its north pole, to the disc's.
Eigen::Matrix3d tilt_of(const Planet& planet) {
  return (Eigen::AngleAxisd(radians(planet.roll_deg), Vec3::UnitZ()) *
          Eigen::AngleAxisd(radians(planet.pitch_deg), Vec3::UnitX()))
      .toRotationMatrix();
}

/// A software rasteriser runs both sides of every branch, so each planet gets its own shader.
Shaders shaders_for(const Planet& planet, const PlanetTextures& textures, Shaders shaders) {
  const bool seam = planet.tiling != std::round(planet.tiling);
  shaders.define("FADE_SEAM", static_cast<int>(seam));
  shaders.define("WHOLE_GLOBE", static_cast<int>(textures.whole_globe));
  shaders.define("BUMPED", static_cast<int>(textures.normal.valid()));
  shaders.define("POLAR_PATCH", static_cast<int>(textures.polar_colour.valid()));
  shaders.define("RINGED", static_cast<int>(planet.rings.has_value()));
  shaders.define("HALO", static_cast<int>(planet.halo.height > 0));
  return shaders;
}

Cone cone_of(const Planet& planet) {
  const double reach = std::max(1.02 + planet.halo.height, planet.rings ? planet.rings->outer : 0);
  return {planet.direction,
          std::asin(std::min(1.0, reach * std::sin(radians(planet.diameter_deg / 2))))};
}

}  // namespace

PlanetDisc::PlanetDisc(const Planet& planet, const Shaders& shaders, Quality quality)
    : cone_(cone_of(planet)),
      longitude_deg_(planet.longitude_deg),
      spin_deg_s_(planet.spin_deg_s),
      tiling_(planet.tiling),
      textures_(planet, shaders, quality) {
  osg::StateSet& state = *node_->getOrCreateStateSet();
  const double radius_rad = radians(planet.diameter_deg / 2);
  set_matrix(state, "world_from_disc", facing_axes(planet.direction));
  set_matrix(state, "body_from_disc", tilt_of(planet).transpose());
  const auto set = [&](const char* name, double value) {
    set_uniform(state, name, static_cast<float>(value));
  };
  set("tangent", std::tan(radius_rad));
  set("secant", 1 / std::cos(radius_rad));
  set("tiling", tiling_);
  set("map_aspect", textures_.aspect);
  set("patch_radius", textures_.patch_radius);
  set("halo_height", planet.halo.height);
  set("halo_strength", planet.halo.strength);
  const Vec3f scattered = linear_colour(planet.halo.colour).cwiseMax(0.02F);
  const Vec3f remainder = (scattered.minCoeff() / scattered.array()).square();
  set_uniform(state, "halo_colour", to_osg(scattered));
  set_uniform(state, "halo_remainder", to_osg(remainder));

  int unit = 0;
  for (const auto& [name, texture] :
       {std::pair{"colour_map", textures_.colour}, std::pair{"normal_map", textures_.normal},
        std::pair{"polar_colour_map", textures_.polar_colour},
        std::pair{"polar_normal_map", textures_.polar_normal},
        std::pair{"ring_map", textures_.rings}}) {
    if (!texture) continue;

    bind_texture(state, name, unit++, texture);
  }

  const Shaders own = shaders_for(planet, textures_, shaders);
  node_->addChild(make_sheet(disc_cells, own.program("sky/planet.vert", "sky/planet.frag")));
  if (planet.rings) {
    set("ring_inner", planet.rings->inner);
    set("ring_outer", planet.rings->outer);
    set_uniform(state, "ring_colour", to_osg(linear_colour(planet.rings->colour)));
    node_->addChild(make_sheet(ring_cells, own.program("sky/rings.vert", "sky/rings.frag")));
  }
}

void PlanetDisc::relight(const Vec3& to_sun) {
  set_uniform(*node_->getStateSet(), "disc_to_sun",
              to_osg(Vec3(facing_axes(cone_.axis).transpose() * to_sun)));
}

bool PlanetDisc::update(double time_s, bool in_view) {
  const double turns = (longitude_deg_ + spin_deg_s_ * time_s) / 360;
  osg::StateSet& state = *node_->getStateSet();
  set_uniform(state, "spin_u", static_cast<float>(std::fmod(turns * tiling_, 1)));
  const Eigen::Vector2f spun = heading_vector(2 * pi * turns).cast<float>();
  set_uniform(state, "spin_heading", osg::Vec2f(spun.x(), spun.y()));
  return textures_.weather && textures_.weather->update(time_s, in_view);
}

}  // namespace berm
