#include "render/terrain/grounds.h"

#include "render/gl/convert.h"
#include "render/soil/soil_material.h"
#include "render/terrain/ground_view.h"

namespace berm {
namespace {

/// The constants of terrain/ground.frag.
Shaders with_strata(Shaders shaders, const Scene& scene) {
  std::vector<osg::Vec4f> layers;
  std::vector<osg::Vec4f> colours;
  std::vector<osg::Vec4f> stones;
  double top_m = 0;
  for (const Stratum& stratum : scene.site.strata) {
    layers.emplace_back(static_cast<float>(top_m), stratum.soil, 0, 0);
    colours.push_back(soil_colour(scene.site.soils[stratum.soil].look));
    stones.push_back(stone_colour(scene.site.soils[stratum.soil].look));
    top_m += stratum.thickness_m;
  }
  shaders.constant("strata", layers);
  shaders.constant("stratum_colours", colours);
  shaders.constant("stratum_stones", stones);
  shaders.constant("teeth", scene.excavator ? scene.excavator->bucket.teeth : 0);
  return shaders;
}

osg::ref_ptr<osg::Group> ground_drawn_as(Shaders shaders, GroundKind kind, bool carried) {
  shaders.define("GROUND", static_cast<int>(kind));
  shaders.define("CARRIED", carried ? 1 : 0);
  constexpr std::array bins{worked_ground_bin, untouched_ground_bin, distant_ground_bin};
  return drawn_with(shaders.program("terrain/ground.vert", "terrain/ground.frag"),
                    bins.at(static_cast<int>(kind)));
}

}  // namespace

Grounds::Grounds(const Scene& scene, const Vec3& to_light, const Shaders& shaders, Quality quality,
                 const Layers& layers)
    : site_(scene.site, to_light, quality), aids_(scene.site.grid, shaders, layers) {
  const Shaders layered = with_strata(shaders, scene);
  for (const GroundKind kind : {GroundKind::worked, GroundKind::untouched, GroundKind::distant}) {
    const osg::ref_ptr ground = ground_drawn_as(layered, kind, false);
    ground->addChild(site_.ground(kind));
    layers.opaque->addChild(ground);
  }
  const osg::ref_ptr stones =
      drawn_with(shaders.program("soil/rock.vert", "soil/rock_on_ground.frag"), stone_bin);
  const osg::ref_ptr stone_casters =
      drawn_with(shaders.program("soil/rock.vert", "lighting/caster.frag"));

  stones->addChild(site_.stones());
  stone_casters->addChild(site_.stones());
  layers.unmirrored->addChild(stones);
  layers.casters->addChild(site_.casters());
  if (quality != Quality::low) layers.near_casters->addChild(stone_casters);
  if (!scene.truck) return;

  load_.emplace(bed_site(scene), to_light, quality);
  const auto carry = [&](osg::Group& parent, osg::Node* part) {
    bed_.emplace_back(new osg::MatrixTransform)->addChild(part);
    parent.addChild(bed_.back());
  };
  const osg::ref_ptr load = ground_drawn_as(layered, GroundKind::worked, true);
  layers.opaque->addChild(load);
  carry(*load, load_->ground(GroundKind::worked));
  carry(*stones, load_->stones());
  carry(*layers.near_casters, load_->casters());
}

void Grounds::update(const Frame& frame, const Vec3& eye_m, double focal_px, const Aids& aids) {
  site_.update(frame.ground, eye_m, focal_px);
  aids_.update(site_, frame, aids);
  for (const auto& bed : bed_) {
    show(*bed, frame.truck.has_value());
    if (!frame.truck) continue;
    bed->setMatrix(to_osg(frame.truck->body));
    set_uniform(*bed->getOrCreateStateSet(), "world_from_field", osg::Matrixf(bed->getMatrix()));
  }
  if (frame.truck) load_->update(frame.truck->load, frame.truck->body.inverse() * eye_m, focal_px);
}

}  // namespace berm
