#pragma once

#include <osg/Geometry>

#include "render/core/picture.h"
#include "sim/core/geometry.h"

namespace berm {

/// A mesh of so many cells over the unit square, which its vertex shader lays on the sky.
osg::ref_ptr<osg::Geometry> make_sheet(Size cells, osg::Program* program);

/// Makes a part of the sky add its light to what lies behind it. Its shader writes added().
void add_light(osg::StateSet& state);

/// Columns: to the right of, above, and toward someone who stands upright and looks that way.
Eigen::Matrix3d facing_axes(const Vec3& direction);

/// Where the sky is seen from, for sky/place.glsl.
void set_sky_view(osg::StateSet& state, const Eigen::Matrix4d& clip_from_sky, Size size);

void set_matrix(osg::StateSet& state, const char* name, const Eigen::Matrix3d& matrix);

}  // namespace berm
