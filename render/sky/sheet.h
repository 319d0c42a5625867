#pragma once

#include <osg/Geometry>

#include "render/picture.h"
#include "sim/core/geometry.h"

namespace berm {

/// A mesh of so many cells over the unit square, which its vertex shader lays on the sky.
osg::ref_ptr<osg::Geometry> make_sheet(Size cells, osg::Program* program);

/// Makes a part of the sky add its light to what lies behind it.
void add_light(osg::StateSet& state);

/// Columns: to the right of, above, and toward someone who stands upright and looks that way.
Eigen::Matrix3d facing_axes(const Vec3& direction);

void set_rotation(osg::StateSet& state, const char* name, const Eigen::Matrix3d& rotation);

}  // namespace berm
