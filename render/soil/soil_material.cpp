#include "render/soil/soil_material.h"

#include <cstring>
#include <osg/Texture2DArray>

#include "render/core/colour.h"
#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/gl/texture_units.h"
#include "render/soil/rocks.h"
#include "render/soil/soil_textures.h"

namespace berm {
namespace {

osg::ref_ptr<osg::Image> to_image(const Texels& texels) {
  osg::ref_ptr image = new osg::Image;
  image->allocateImage(soil_texture_side, soil_texture_side, 1, GL_RGBA, GL_UNSIGNED_BYTE);
  std::memcpy(image->data(), texels.data(), image->getTotalSizeInBytes());
  return image;
}

void make_tiling(osg::Texture& texture, Quality quality) {
  texture.setWrap(osg::Texture::WRAP_S, osg::Texture::REPEAT);
  texture.setWrap(osg::Texture::WRAP_T, osg::Texture::REPEAT);
  texture.setFilter(osg::Texture::MIN_FILTER, quality == Quality::low
                                                  ? osg::Texture::LINEAR_MIPMAP_NEAREST
                                                  : osg::Texture::LINEAR_MIPMAP_LINEAR);
}

}  // namespace

void define_soils(Shaders& shaders, const Site& site) {
  shaders.define("SOILS", static_cast<int>(site.soils.size()));
  shaders.constant("dirt_colour", to_osg(linear_colour(top_soil(site).look.colour)));
  shaders.constant("grain_m", site.grain_m);
}

void set_soil_material(osg::StateSet& state, const Site& site, Quality quality) {
  const int count = static_cast<int>(site.soils.size());
  std::vector<osg::Vec4f> colours;
  std::vector<osg::Vec4f> stones;
  osg::ref_ptr relief = new osg::Texture2DArray;
  relief->setTextureSize(soil_texture_side, soil_texture_side, 4 * count);
  unsigned layer = 0;
  for (const Soil& soil : site.soils) {
    const SoilLook& look = soil.look;
    colours.push_back(soil_colour(look));
    stones.push_back(stone_colour(look));
    for (const SoilState soil_state : {SoilState::bank, SoilState::loose}) {
      for (const SoilScale scale : {SoilScale::coarse, SoilScale::fine}) {
        relief->setImage(layer++, to_image(soil_texture(look, soil_state, scale)));
      }
    }
  }

  set_uniforms(state, "soil_colours", colours);
  set_uniforms(state, "stone_colours", stones);

  make_tiling(*relief, quality);
  bind_texture(state, "soil_relief", soil_relief_unit, relief);
  osg::ref_ptr mottle = new osg::Texture2D(to_image(mottle_texture()));
  make_tiling(*mottle, quality);
  bind_texture(state, "mottle", mottle_unit, mottle);
}

osg::Vec4f soil_colour(const SoilLook& look) {
  return {to_osg(linear_colour(look.colour)), look.wetness};
}

osg::Vec4f stone_colour(const SoilLook& look) {
  return {to_osg(linear_colour(look.stone_colour)), lumpiness(look)};
}

const Soil& top_soil(const Site& site) { return site.soils[site.strata.front().soil]; }

}  // namespace berm
