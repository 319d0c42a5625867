#pragma once

#include <osg/Texture2D>

#include "sim/frame/looks/model.h"

namespace berm {

/// Lettering or a sticker as a picture on a flat square. Its mip-maps keep it whole at a distance,
/// where strokes made of triangles would break up.
struct Decal {
  /// Of triangles in the x-z plane, to be read from -y. Later ones cover earlier ones.
  explicit Decal(const SolidMesh& artwork);

  SolidMesh square;  ///< Its vertices have texture coordinates for their red and green.
  osg::ref_ptr<osg::Texture2D> picture;
};

}  // namespace berm
