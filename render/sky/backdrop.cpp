#include "render/sky/backdrop.h"

#include <algorithm>

#include "render/core/colour.h"
#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/sky/maps.h"
#include "render/sky/sheet.h"
#include "render/sky/sky_light.h"
#include "sim/core/random.h"
#include "sim/core/smooth_step.h"
#include "sim/core/units.h"

namespace berm {
namespace {

constexpr int star_count = 14000;
constexpr double faintest_star = 0.05;
/// The galaxy shows only in a sky dark enough for this share of its stars.
constexpr double stars_for_galaxy = 0.3;

/// Its z is the galaxy's pole, placed so that the band climbs across the eastern sky.
Eigen::Matrix3d galaxy_axes() { return facing_axes(Vec3(-0.19, 0.63, 0.67).normalized()); }

osg::ref_ptr<osg::Node> make_galaxy(const Sky& sky, const Shaders& shaders) {
  const Vec3f other_hue(sky.nebula.x() * 0.35F, sky.nebula.z() * 0.65F, sky.nebula.z() * 0.85F);
  const Map band = paint({1024, 128}, [&](const Vec2& uv) -> Vec3f {
    const double across = 2 * uv.y() - 1;
    const double cloud = tiling_noise(uv, {16, 2}, 5, sky.seed);
    const double dust = tiling_noise(uv, {16, 4}, 5, sky.seed + 1);
    const double glow = square(smooth_step(1, 0, std::abs(across))) * std::max(0.0, 0.75 + cloud);
    const double lane =
        smooth_step(0.45, 0, std::abs(across + 0.5 * dust)) * smooth_step(-0.3, 0.3, dust - cloud);
    const Vec3f hue = blend(sky.nebula, other_hue,
                            smooth_step(-0.3, 0.4, tiling_noise(uv, {8, 2}, 2, sky.seed + 2)));
    return hue * static_cast<float>(glow * (1 - 0.8 * lane));
  });
  const osg::ref_ptr sheet =
      make_sheet({48, 4}, shaders.program("sky/galaxy.vert", "sky/galaxy.frag"));
  osg::StateSet& state = *sheet->getStateSet();
  const osg::ref_ptr texture = map_texture(band);
  texture->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR);
  bind_texture(state, "galaxy_map", 0, texture);
  set_matrix(state, "world_from_galaxy", galaxy_axes());
  add_light(state);
  return sheet;
}

/// A star's vertex is its direction times its brightness, and then its warmth. The brightest come
/// first.
osg::ref_ptr<osg::Geometry> make_stars(std::uint64_t seed, const Shaders& shaders) {
  const Eigen::Matrix3d axes = galaxy_axes();
  const osg::ref_ptr stars = new osg::Vec4Array;
  for (int rank = 0; rank < star_count; ++rank) {
    const double brightness = 0.1 * std::pow(star_count / (rank + 8.0), 0.52);
    const std::uint64_t key = random_bits(seed, rank);
    const double crowding = rank % 3 == 0 ? 0.3 * random_unit(key, 3) : 1;
    const double height = crowding * random_signed(key, 0);
    const Vec3 direction = axes * at_height(heading_vector(2 * pi * random_unit(key, 1)) *
                                                std::sqrt(1 - square(height)),
                                            height);
    if (direction.z() < -0.1) continue;
    stars->push_back(
        {to_osg(Vec3(direction * brightness)), static_cast<float>(random_unit(key, 2))});
  }
  osg::ref_ptr points = make_screen_quad(shaders.program("sky/stars.vert", "sky/stars.frag"));
  points->setVertexArray(stars);
  points->setPrimitiveSet(0, new osg::DrawArrays(GL_POINTS, 0, static_cast<int>(stars->size())));
  points->getStateSet()->setMode(GL_VERTEX_PROGRAM_POINT_SIZE, osg::StateAttribute::ON);
  add_light(*points->getStateSet());
  return points;
}

osg::ref_ptr<osg::Node> make_sun(const Sky& sky, const Shaders& shaders) {
  const osg::ref_ptr quad = make_screen_quad(shaders.program("sky/sun.vert", "sky/sun.frag"));
  osg::StateSet& state = *quad->getStateSet();
  set_uniform(state, "tangent", static_cast<float>(std::tan(radians(sky.sun_diameter_deg / 2))));
  add_light(state);
  return quad;
}

}  // namespace

Backdrop::Backdrop(const Sky& sky, const Shaders& shaders) : stars_(make_stars(sky.seed, shaders)) {
  const osg::ref_ptr dome = make_sheet({72, 40}, shaders.program("sky/dome.vert", "sky/dome.frag"));
  dome->getStateSet()->setMode(GL_BLEND, osg::StateAttribute::OFF);
  node_->addChild(dome);
  if (!sky.nebula.isZero()) node_->addChild(make_galaxy(sky, shaders));
  node_->addChild(stars_);
  node_->addChild(make_sun(sky, shaders));
}

void Backdrop::relight(const Sky& sky) {
  const SkyColours air = air_colours(sky);
  osg::StateSet& state = *node_->getOrCreateStateSet();
  const auto galaxy =
      static_cast<float>(smooth_step(stars_for_galaxy / 2, stars_for_galaxy, air.stars));
  set_uniform(state, "starlight", air.stars);
  set_uniform(state, "galaxy_light", air.stars * galaxy);
  const auto& stars = dynamic_cast<const osg::Vec4Array&>(*stars_->getVertexArray());
  const auto unseen =
      std::partition_point(stars.begin() + 1, stars.end(), [&](const osg::Vec4f& star) {
        return air.stars * std::hypot(star.x(), star.y(), star.z()) >= faintest_star;
      });
  dynamic_cast<osg::DrawArrays&>(*stars_->getPrimitiveSet(0))
      .setCount(static_cast<int>(unseen - stars.begin()));

  const double set_z = -std::sin(radians(sky.sun_diameter_deg));
  const auto risen = static_cast<float>(smooth_step(set_z - 0.03, set_z, sky.to_sun.z()));
  set_matrix(state, "world_from_disc", facing_axes(sky.to_sun));
  set_uniform(state, "sun_colour", to_osg(Vec3f(risen * air.sunlight)));
}

osg::ref_ptr<osg::Node> make_clouds(const Sky& sky, const Shaders& shaders) {
  const Map layer = paint({512, 512}, [&](const Vec2& uv) -> Vec3f {
    const Vec2 bent = uv + Vec2(0.05, 0.02) * tiling_noise(uv, {8, 8}, 2, sky.seed + 3);
    const double streaks = tiling_noise(bent, {8, 4}, 6, sky.seed + 4);
    const double edge = 0.45 - 1.1 * sky.clouds;
    return Vec3f::Constant(static_cast<float>(smooth_step(edge - 0.1, edge + 0.7, streaks)));
  });
  const osg::ref_ptr sheet =
      make_sheet({64, 24}, shaders.program("sky/clouds.vert", "sky/clouds.frag"));
  bind_texture(*sheet->getStateSet(), "cloud_map", 0, map_texture(layer));
  return sheet;
}

Vec3f cloud_light(const Sky& sky) {
  const SkyLight light = sky_light(sky);
  // High cloud keeps the sun a little longer than the ground does.
  const auto sunlit = static_cast<float>(smooth_step(-0.12, 0.1, sky.to_sun.z()));
  return air_colours(sky).sunlight * sunlit + 0.12F * (light.key + light.fill);
}

}  // namespace berm
