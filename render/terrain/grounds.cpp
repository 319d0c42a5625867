#include "render/terrain/grounds.h"

#include <algorithm>
#include "render/core/ground_view.h"
#include "render/gl/convert.h"
#include "render/soil/slabs.h"
#include "render/soil/soil_material.h"
#include "sim/frame/posed.h"

namespace berm {
namespace {

/// The constants of terrain/ground.frag.
Shaders with_strata(Shaders shaders, const Scene& scene) {
  std::vector<osg::Vec4f> layers;
  std::vector<osg::Vec4f> colours;
  std::vector<osg::Vec4f> stones;
  double top_m = 0;
  for (const Stratum& stratum : scene.site.strata) {
    layers.emplace_back(static_cast<float>(top_m), stratum.soil,
                        plasticity(scene.site.soils[stratum.soil]), 0);
    colours.push_back(soil_colour(scene.site.soils[stratum.soil].look));
    stones.push_back(stone_colour(scene.site.soils[stratum.soil].look));
    top_m += stratum.thickness_m;
  }
  shaders.constant("strata", layers);
  shaders.constant("stratum_colours", colours);
  shaders.constant("stratum_stones", stones);
  // A cut does not record which tool made it.
  const auto digger = std::ranges::find_if(
      scene.machines, [](const MachineShape& machine) { return !machine.tools.empty(); });
  shaders.constant("teeth", digger == scene.machines.end() ? 0 : digger->tools.front().shape.teeth);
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

Grounds::Grounds(const Scene& scene, const Shaders& shaders, Quality quality, const Layers& layers)
    : site_(scene.site, quality),
      aids_(scene.site.grid, shaders, layers),
      cracks_(shaders, layers) {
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
  layers.lamp_casters->addChild(site_.ground(GroundKind::worked));
  if (quality != Quality::low) layers.near_casters->addChild(stone_casters);
  const osg::ref_ptr carried = ground_drawn_as(layered, GroundKind::worked, true);
  layers.opaque->addChild(carried);
  for (const MachineShape& machine : scene.machines) {
    for (const MountedBed& bed : machine.beds) {
      BedLoad& load = loads_.emplace_back(BedLoad{Terrain(bed_site(scene.site, bed), quality)});
      const auto carry = [&](osg::Group& parent, osg::Node* part) {
        load.carriers.emplace_back(new osg::MatrixTransform)->addChild(part);
        parent.addChild(load.carriers.back());
      };
      carry(*carried, load.terrain.ground(GroundKind::worked));
      carry(*stones, load.terrain.stones());
      carry(*layers.near_casters, load.terrain.casters());
    }
  }
}

void Grounds::update(const Scene& scene, const Frame& frame, const Vec3& eye_m, double focal_px,
                     const Vec3& to_light, const Aids& aids) {
  site_.update(frame.ground, eye_m, focal_px, to_light);
  aids_.update(site_, frame, aids);
  cracks_.update(scene.site, frame);
  const std::vector<PosedBed> beds = beds_of(scene, frame);
  for (std::size_t i = 0; i < beds.size(); ++i) {
    for (const auto& carrier : loads_[i].carriers) {
      carrier->setMatrix(to_osg(beds[i].pose));
      set_uniform(*carrier->getOrCreateStateSet(), "world_from_field",
                  osg::Matrixf(carrier->getMatrix()));
    }
    loads_[i].terrain.update(beds[i].load, beds[i].pose.inverse() * eye_m, focal_px, to_light);
  }
}

}  // namespace berm
