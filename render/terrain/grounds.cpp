#include "render/terrain/grounds.h"

#include "render/gl/convert.h"
#include "render/soil/soil_material.h"
#include "render/terrain/ground_view.h"

namespace berm {
namespace {

void set_strata(osg::StateSet& state, const Site& site) {
  std::vector<float> tops_m;
  std::vector<int> soils;
  std::vector<osg::Vec4f> colours;
  std::vector<osg::Vec4f> stones;
  double top_m = 0;
  for (const Stratum& stratum : site.strata) {
    tops_m.push_back(static_cast<float>(top_m));
    soils.push_back(stratum.soil);
    colours.push_back(soil_colour(site.soils[stratum.soil].look));
    stones.push_back(stone_colour(site.soils[stratum.soil].look));
    top_m += stratum.thickness_m;
  }
  set_uniforms(state, "stratum_top_m", tops_m);
  set_uniforms(state, "stratum_soil", soils);
  set_uniforms(state, "stratum_colour", colours);
  set_uniforms(state, "stratum_stones", stones);
}

}  // namespace

Grounds::Grounds(const Scene& scene, const Vec3& to_light, const Shaders& shaders, Quality quality,
                 const Layers& layers)
    : site_(scene.site, to_light, quality) {
  Shaders layered = shaders;
  layered.define("STRATA", static_cast<int>(scene.site.strata.size()));
  const osg::ref_ptr ground =
      drawn_with(layered.program("terrain/ground.vert", "terrain/ground.frag"), ground_bin);
  set_uniform(*ground->getStateSet(), "world_from_field", osg::Matrixf());
  set_strata(*ground->getStateSet(), scene.site);
  set_uniform(*ground->getStateSet(), "teeth",
              scene.excavator ? static_cast<float>(scene.excavator->bucket.teeth) : 0);
  const osg::ref_ptr stones =
      drawn_with(shaders.program("soil/rock.vert", "soil/rock_on_ground.frag"), stone_bin);
  const osg::ref_ptr stone_casters =
      drawn_with(shaders.program("soil/rock.vert", "lighting/caster.frag"));

  ground->addChild(site_.ground());
  stones->addChild(site_.stones());
  stone_casters->addChild(site_.stones());
  layers.opaque->addChild(ground);
  layers.opaque->addChild(stones);
  layers.casters->addChild(site_.casters());
  if (quality != Quality::low) layers.near_casters->addChild(stone_casters);
  if (!scene.truck) return;

  load_.emplace(bed_site(scene), to_light, quality);
  const auto carry = [&](osg::Group& parent, osg::Node* part) {
    bed_.emplace_back(new osg::MatrixTransform)->addChild(part);
    parent.addChild(bed_.back());
  };
  carry(*ground, load_->ground());
  carry(*stones, load_->stones());
  carry(*layers.near_casters, load_->casters());
}

void Grounds::update(const Frame& frame, const Vec3& eye_m, double focal_px) {
  site_.update(frame.ground, eye_m, focal_px);
  for (const auto& bed : bed_) {
    show(*bed, frame.truck.has_value());
    if (!frame.truck) continue;
    bed->setMatrix(to_osg(frame.truck->body));
    set_uniform(*bed->getOrCreateStateSet(), "world_from_field", osg::Matrixf(bed->getMatrix()));
  }
  if (frame.truck) load_->update(frame.truck->load, frame.truck->body.inverse() * eye_m, focal_px);
}

}  // namespace berm
