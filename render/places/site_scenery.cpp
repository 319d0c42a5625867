#include "render/places/site_scenery.h"

#include <osg/Texture2DArray>

#include "render/gl/batch.h"
#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/places/layouts.h"
#include "sim/core/smooth_step.h"

namespace berm {
namespace {

void lay_out(SceneryModel& model, const Scene& scene) {
  double clear_m = 6;
  for (const MachineShape& machine : scene.machines) {
    if (!machine.tools.empty()) clear_m = std::max(clear_m, machine.reach_m);
  }
  switch (scene.site.scenery) {
    case Scenery::outpost:
      return add_outpost(model, clear_m);
    case Scenery::base:
      return add_base(model, clear_m);
    case Scenery::fields:
      return add_countryside(model, clear_m);
    case Scenery::street:
      return add_suburb(model, clear_m);
    case Scenery::desert:
      return;
  }
}

osg::ref_ptr<osg::Texture2DArray> skins_of(const SceneryModel& model) {
  const int side_px = by_quality(model.quality(), 256, 512, 512);
  osg::ref_ptr skins = new osg::Texture2DArray;
  skins->setTextureSize(side_px, side_px, static_cast<int>(model.textures().size()));
  unsigned layer = 0;
  for (const SceneryModel::Texture& texture : model.textures()) {
    const Skin* skin = std::get_if<Skin>(&texture);
    const Painter painted = skin != nullptr ? paint_skin(*skin, side_px)
                                            : paint_plant(std::get<Plant>(texture), side_px);
    skins->setImage(layer++, painted.image());
  }
  skins->setWrap(osg::Texture::WRAP_S, osg::Texture::REPEAT);
  skins->setWrap(osg::Texture::WRAP_T, osg::Texture::REPEAT);
  skins->setFilter(osg::Texture::MIN_FILTER, model.quality() == Quality::high
                                                 ? osg::Texture::LINEAR_MIPMAP_LINEAR
                                                 : osg::Texture::LINEAR_MIPMAP_NEAREST);
  return skins;
}

/// How far the shader may move a plant's corner.
float widest_spread_m(const Mesh<SceneryVertex>& plants) {
  float widest_m = 0;
  for (const SceneryVertex& vertex : plants.vertices) {
    widest_m = std::max(widest_m, vertex.spread_m.norm());
  }
  return widest_m;
}

}  // namespace

void add_scenery(const Scene& scene, const Shaders& shaders, Quality quality,
                 const Layers& layers) {
  SceneryModel model(scene.site, quality);
  lay_out(model, scene);
  if (model.lots().empty()) return;
  const osg::ref_ptr skins = skins_of(model);
  const auto group_in = [&](osg::Group& layer, osg::Program* program, bool is_plant) {
    osg::ref_ptr group = drawn_with(program, is_plant ? stone_bin : after_solids_bin);
    bind_texture(*group->getStateSet(), "skins", 0, skins);
    if (is_plant) group->getStateSet()->setMode(GL_CULL_FACE, osg::StateAttribute::OFF);
    layer.addChild(group);
    return group;
  };
  const auto built_program = [&](bool shadowed) {
    Shaders own = shaders;
    own.define("SHADOWED", shadowed ? 1 : 0);
    return own.program("places/built.vert", "places/built.frag");
  };
  const osg::ref_ptr plant_program = shaders.program("places/plant.vert", "places/plant.frag");
  const osg::ref_ptr near_built = group_in(*layers.opaque, built_program(true), false);
  const osg::ref_ptr far_built = group_in(*layers.opaque, built_program(false), false);
  const osg::ref_ptr near_plants = group_in(*layers.opaque, plant_program, true);
  const osg::ref_ptr far_plants = group_in(*layers.unmirrored, plant_program, true);
  const osg::ref_ptr plant_casters =
      group_in(*layers.casters,
               shaders.program("places/plant_caster.vert", "places/plant_caster.frag"), true);

  for (const auto& [place, lot] : model.lots()) {
    const SceneryModel::Zone zone = place.first;
    const bool is_shadowed = zone == SceneryModel::Zone::beside_site && quality != Quality::low;
    if (const Batch built(lot.built); !built.empty()) {
      (is_shadowed ? near_built : far_built)->addChild(built.node());
      if (is_shadowed) layers.casters->addChild(built.node());
    }
    Batch plants;
    plants.fill(lot.plants, widest_spread_m(lot.plants));
    if (plants.empty()) continue;
    (zone == SceneryModel::Zone::far ? far_plants : near_plants)->addChild(plants.node());
    if (is_shadowed) plant_casters->addChild(plants.node());
  }
}

void set_scenery_lights(osg::StateSet& state, double darkness) {
  set_uniform(state, "lights_on", static_cast<float>(smooth_step(0.15, 0.7, darkness)));
}

}  // namespace berm
