#include "render/sky/weather.h"

#include "render/core/colour.h"
#include "render/gl/convert.h"
#include "render/gl/layers.h"
#include "render/gl/pass.h"
#include "render/sky/maps.h"
#include "sim/core/random.h"
#include "sim/core/units.h"

namespace berm {
namespace {

constexpr int jet_count = 12;
constexpr int eddy_layers = 5;
constexpr int storm_count = 4;

// In widths of the texture.
constexpr double jet_speed_per_s = 0.0009;
constexpr double eddy_speed_per_s = 0.0011;
constexpr std::array<double, storm_count> storm_radii{0.036, 0.014, 0.017, 0.011};
constexpr std::array<int, storm_count> storm_jets{4, 3, 8, 6};
constexpr double storm_rim_speed_per_s = 0.0016;

double fraction(double turns) { return turns - std::floor(turns); }

Map band_map(const Planet& planet) {
  return paint({1, 512}, [&](const Vec2& uv) {
    const double broad = tiling_noise(uv, {1, 16}, 2, planet.seed);
    const double fine = tiling_noise(uv, {1, 64}, 3, planet.seed + 1);
    return along_palette(planet.palette, 0.56 + 0.42 * std::tanh(2.6 * broad) + 0.22 * fine);
  });
}

/// A flow with neither sources nor sinks (the curl of a noise) in red and green, and that noise in
/// blue. Floats, because steps of one byte would show as steps in the bands.
osg::ref_ptr<osg::Texture2D> eddy_texture(std::uint64_t seed) {
  constexpr int side = 128;
  const auto stream = [&](const Vec2& uv) { return tiling_noise(uv, {8, 8}, 1, seed); };
  const Map flow = paint({side, side}, [&](const Vec2& uv) -> Vec3f {
    constexpr double reach = 1.0 / 32;
    return Vec3(stream(uv + Vec2(0, reach)) - stream(uv - Vec2(0, reach)),
                stream(uv - Vec2(reach, 0)) - stream(uv + Vec2(reach, 0)), stream(uv))
        .cast<float>();
  });
  const osg::ref_ptr image = new osg::Image;
  image->allocateImage(side, side, 1, GL_RGB, GL_FLOAT);
  image->setInternalTextureFormat(GL_RGBA32F_ARB);
  std::memcpy(image->data(), flow.pixels.front().data(), image->getTotalSizeInBytes());
  osg::ref_ptr texture = repeating_texture(image);
  texture->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR);
  return texture;
}

}  // namespace

Weather::Weather(const Planet& planet, int side_px, const Shaders& shaders, Quality quality)
    : seed_(planet.seed),
      wind_(planet.wind),
      // Between ticks the fastest jet moves by a fraction of a texel.
      tick_s_(by_quality(quality, 0.5, 0.25, 0.1)),
      texture_(make_target(GL_RGBA8, osg::Texture::LINEAR)),
      pass_(make_pass(0)) {
  texture_->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR_MIPMAP_LINEAR);
  texture_->setWrap(osg::Texture::WRAP_S, osg::Texture::REPEAT);
  texture_->setWrap(osg::Texture::WRAP_T, osg::Texture::REPEAT);
  pass_->attach(osg::Camera::COLOR_BUFFER, texture_, 0, 0, /*mipMapGeneration=*/true);
  resize_pass(*pass_, {side_px, side_px});

  const bool own_map = !planet.colour_map.rgb.empty();
  Shaders sized = shaders;
  sized.define("JETS", jet_count);
  sized.define("EDDY_LAYERS", eddy_layers);
  sized.define("STORMS", own_map ? 0 : storm_count);
  pass_->addChild(make_screen_quad(sized.program("sky/weather.vert", "sky/weather.frag")));

  osg::StateSet& state = *pass_->getOrCreateStateSet();
  const osg::ref_ptr bands =
      own_map ? map_texture(planet.colour_map) : map_texture(band_map(planet));
  if (!own_map) bands->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR);
  bind_texture(state, "bands", 0, bands);
  bind_texture(state, "eddies", 1, eddy_texture(seed_));
  set_uniform(state, "stirring", own_map ? 0.25F : 1.0F);
  set_uniform(state, "storm_colour", to_osg(planet.storm_colour));
  set_uniform(state, "zone_colour", to_osg(planet.palette.back()));
  state.addUniform(new osg::Uniform(osg::Uniform::FLOAT, "jet_shift", jet_count));
  state.addUniform(new osg::Uniform(osg::Uniform::FLOAT_VEC2, "eddy_shift", eddy_layers));
  state.addUniform(new osg::Uniform(osg::Uniform::FLOAT_VEC4, "storms", storm_count));
}

bool Weather::update(double time_s, bool in_view) {
  const double windy_s = std::floor(time_s * wind_ / tick_s_) * tick_s_;
  const bool redraw = in_view && drawn_windy_s_ != windy_s;
  show(*pass_, redraw);
  if (redraw) {
    set_flow(windy_s);
    drawn_windy_s_ = windy_s;
  }
  return redraw;
}

// Every shift is wrapped here, in double precision, so the shader is as exact after a year as at
// the start. The speeds are random, so no two come round together.
void Weather::set_flow(double windy_s) {
  osg::StateSet& state = *pass_->getStateSet();
  const auto jet_shift = [&](int jet) {
    const double speed = (jet % 2 == 0 ? 1 : -1) * (0.4 + 0.6 * random_unit(seed_, jet));
    return speed * jet_speed_per_s * windy_s;
  };
  for (int jet = 0; jet < jet_count; ++jet) {
    state.getUniform("jet_shift")->setElement(jet, static_cast<float>(fraction(jet_shift(jet))));
  }
  for (int layer = 0; layer < eddy_layers; ++layer) {
    const std::uint64_t key = random_bits(seed_, jet_count + layer);
    const Vec2 shift = heading_vector(2 * pi * random_unit(key, 0)) *
                       (random_unit(key, 1) + eddy_speed_per_s * windy_s);
    const Eigen::Vector2f wrapped = shift.unaryExpr(&fraction).cast<float>();
    state.getUniform("eddy_shift")->setElement(layer, osg::Vec2f(wrapped.x(), wrapped.y()));
  }
  for (int storm = 0; storm < storm_count; ++storm) {
    // A storm rolls between two jets, and drifts with their mean.
    const int jet = storm_jets.at(storm);
    const double radius = storm_radii.at(storm);
    const double u = 0.53 + 0.27 * storm + (jet_shift(jet) + jet_shift(jet + 1)) / 2;
    const double turns =
        (jet % 2 == 0 ? -1 : 1) * storm_rim_speed_per_s * windy_s / (2 * pi * radius);
    const Eigen::Vector4f packed =
        Eigen::Vector4d(fraction(u), (jet + 0.5) / jet_count, radius, 2 * pi * fraction(turns))
            .cast<float>();
    state.getUniform("storms")->setElement(storm,
                                           osg::Vec4f(packed[0], packed[1], packed[2], packed[3]));
  }
}

}  // namespace berm
