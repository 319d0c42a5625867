#include "render/solids/workshop.h"

#include "render/gl/convert.h"

namespace berm {

Part::Part(const SolidMesh& mesh) : batch_(mesh) { node_->addChild(batch_.node()); }

void Part::place(const Pose& pose) { node_->setMatrix(to_osg(pose)); }

void Part::show(bool shown) { berm::show(*node_, shown); }

Workshop::Workshop(const Shaders& shaders, Quality quality, const Layers& layers)
    : quality_(quality),
      layers_(layers),
      opaque_(drawn_with(shaders.program("solids/solid.vert", "solids/solid.frag"))),
      glass_(drawn_with(shaders.program("solids/solid.vert", "solids/glass.frag"), glass_bin)) {
  layers.opaque->addChild(opaque_);
  layers.overlay->addChild(glass_);
}

Part Workshop::add(const SolidMesh& mesh, Role role) {
  Part part(mesh);
  (role == Role::glass ? glass_ : opaque_)->addChild(part.node());
  cast_as(part, role);
  return part;
}

void Workshop::cast_as(const Part& part, Role role) const {
  layers_.near_casters->removeChild(part.node());
  layers_.casters->removeChild(part.node());
  if (role == Role::near_work) layers_.near_casters->addChild(part.node());
  if (role == Role::anywhere) layers_.casters->addChild(part.node());
}

}  // namespace berm
