#include "render/solids/workshop.h"

#include <osg/PolygonOffset>

#include "render/gl/convert.h"
#include "render/gl/pass.h"
#include "render/solids/decal.h"

namespace berm {

Part::Part(const SolidMesh& mesh) : batch_(mesh) { node_->addChild(batch_.node()); }

void Part::place(const Pose& pose) { node_->setMatrix(to_osg(pose)); }

void Part::show(bool shown) { berm::show(*node_, shown); }

Workshop::Workshop(const Shaders& shaders, Quality quality, const Layers& layers)
    : quality_(quality),
      layers_(layers),
      glass_(drawn_with(shaders.program("solids/solid.vert", "solids/glass.frag"), glass_bin)),
      film_(drawn_with(shaders.program("solids/solid.vert", "solids/film.frag"), glass_bin)),
      decals_(drawn_with(shaders.program("solids/solid.vert", "solids/decal.frag"), aids_bin)) {
  for (std::size_t skin = 0; skin < opaque_.size(); ++skin) {
    Shaders skinned = shaders;
    skinned.define("SKIN", static_cast<int>(skin));
    opaque_[skin] = drawn_with(skinned.program("solids/solid.vert", "solids/solid.frag"));
    layers.opaque->addChild(opaque_[skin]);
  }
  decals_->getStateSet()->setAttributeAndModes(new osg::PolygonOffset(-1, -4));
  for (const auto& group : {glass_, film_, decals_}) layers.overlay->addChild(group);
}

Part Workshop::add(const SolidMesh& mesh, Role role, Skin skin) {
  Part part(mesh);
  const auto& solid = opaque_[static_cast<std::size_t>(skin)];
  (role == Role::glass ? glass_ : role == Role::film ? film_ : solid)->addChild(part.node());
  cast_as(part, role);
  return part;
}

Part Workshop::add_decal(const SolidMesh& artwork) {
  const Decal decal(artwork);
  Part part(decal.square);
  bind_texture(*part.node()->getOrCreateStateSet(), "artwork", 0, decal.picture);
  decals_->addChild(part.node());
  return part;
}

void Workshop::cast_as(const Part& part, Role role) const {
  layers_.near_casters->removeChild(part.node());
  layers_.casters->removeChild(part.node());
  if (role == Role::near_work) layers_.near_casters->addChild(part.node());
  if (role == Role::anywhere) layers_.casters->addChild(part.node());
}

}  // namespace berm
