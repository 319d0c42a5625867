#include "render/sky/sheet.h"

#include <osg/BlendFunc>

#include "render/gl/convert.h"
#include "render/gl/pass.h"

namespace berm {

osg::ref_ptr<osg::Geometry> make_sheet(Size cells, osg::Program* program) {
  const osg::ref_ptr nodes = new osg::Vec2Array;
  const osg::ref_ptr triangles = new osg::DrawElementsUShort(GL_TRIANGLES);
  const int stride = cells.width + 1;
  for (int row = 0; row <= cells.height; ++row) {
    for (int column = 0; column <= cells.width; ++column) {
      nodes->push_back({static_cast<float>(column) / static_cast<float>(cells.width),
                        static_cast<float>(row) / static_cast<float>(cells.height)});
      if (row == cells.height || column == cells.width) continue;
      for (const int corner : {0, 1, stride, 1, stride + 1, stride}) {
        triangles->push_back(row * stride + column + corner);
      }
    }
  }
  osg::ref_ptr sheet = make_screen_quad(program);
  sheet->setVertexArray(nodes);
  sheet->setPrimitiveSet(0, triangles);
  return sheet;
}

void add_light(osg::StateSet& state) {
  state.setAttributeAndModes(new osg::BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE));
}

Eigen::Matrix3d facing_axes(const Vec3& direction) {
  const Vec3 level = direction.cross(Vec3::UnitZ());
  const Vec3 right = level.isZero() ? Vec3::UnitX() : level.normalized();
  Eigen::Matrix3d axes;
  axes << right, right.cross(direction), -direction;
  return axes;
}

void set_sky_view(osg::StateSet& state, const Eigen::Matrix4d& clip_from_sky, Size size) {
  set_uniform(state, "clip_from_sky", osg::Matrixf(to_osg(clip_from_sky)));
  set_uniform(state, "sky_size_px",
              osg::Vec2f(static_cast<float>(size.width), static_cast<float>(size.height)));
}

void set_matrix(osg::StateSet& state, const char* name, const Eigen::Matrix3d& matrix) {
  osg::Matrix3 columns;
  Eigen::Map<Eigen::Matrix3f>(columns.ptr()) = matrix.cast<float>();
  set_uniform(state, name, columns);
}

}  // namespace berm
