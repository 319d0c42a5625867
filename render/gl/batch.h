#pragma once

#include <osg/Geometry>
#include <span>

#include "sim/frame/looks/mesh.h"

namespace berm {

/// A mesh on the graphics card, drawn with one call.
class Batch {
 public:
  Batch();

  template <class Vertex>
  explicit Batch(const Mesh<Vertex>& mesh) : Batch() {
    fill(mesh);
  }

  /// `margin_m` is how far the shader may move a vertex, which culling must allow for.
  template <class Vertex>
  void fill(const Mesh<Vertex>& mesh, float margin_m = 0) {
    fill_attributes(0, table(mesh.vertices));
    fill_corners(mesh.corners);
    fit_bounds(table(mesh.vertices), margin_m);
  }

  /// Draws the mesh, whose vertices must be of one attribute, once for each instance. An Instance
  /// is laid out as a Vertex is, and its attributes are numbered from 1.
  template <class Instance>
  void repeat(const std::vector<Instance>& instances, float largest_radius_m) {
    fill_instances(table(instances));
    fit_bounds(table(instances), largest_radius_m);
  }

  /// Draws other triangles between the same vertices.
  void fill_corners(std::span<const std::uint32_t> corners);

  [[nodiscard]] osg::Geometry* node() const { return geometry_; }
  [[nodiscard]] bool empty() const { return geometry_->getNodeMask() == 0; }

 private:
  struct Table {
    const osg::Vec4f* cells = nullptr;
    std::size_t rows = 0;
    unsigned columns = 0;
  };

  template <class Row>
  static Table table(const std::vector<Row>& rows) {
    static_assert(sizeof(Row) % sizeof(osg::Vec4f) == 0);
    return {reinterpret_cast<const osg::Vec4f*>(rows.data()), rows.size(),
            sizeof(Row) / sizeof(osg::Vec4f)};
  }

  void fill_attributes(unsigned first, const Table& table);
  void fill_instances(const Table& table);
  void fit_bounds(const Table& table, float margin_m);

  osg::ref_ptr<osg::Geometry> geometry_ = new osg::Geometry;
  osg::ref_ptr<osg::DrawElementsUInt> corners_ = new osg::DrawElementsUInt(GL_TRIANGLES);
};

}  // namespace berm
