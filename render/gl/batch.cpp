#include "render/gl/batch.h"

#include <osg/VertexAttribDivisor>

#include "render/gl/layers.h"

namespace berm {

Batch::Batch() {
  geometry_->setUseDisplayList(false);
  geometry_->setUseVertexBufferObjects(true);
  geometry_->addPrimitiveSet(corners_);
  show(*geometry_, false);
  // The usual bounds would divide each position by the number that is packed after it.
  geometry_->setComputeBoundingBoxCallback(new osg::Drawable::ComputeBoundingBoxCallback);
}

void Batch::fill_attributes(unsigned first, const Table& table) {
  for (unsigned column = 0; column < table.columns; ++column) {
    const unsigned attribute = first + column;
    osg::ref_ptr array = dynamic_cast<osg::Vec4Array*>(
        attribute == 0 ? geometry_->getVertexArray() : geometry_->getVertexAttribArray(attribute));
    if (!array) {
      array = new osg::Vec4Array(osg::Array::BIND_PER_VERTEX);
      if (attribute == 0) {
        geometry_->setVertexArray(array);
      } else {
        geometry_->setVertexAttribArray(attribute, array);
      }
    }
    array->resize(table.rows);
    for (std::size_t row = 0; row < table.rows; ++row) {
      (*array)[row] = table.cells[row * table.columns + column];
    }
    array->dirty();
  }
}

void Batch::fill_corners(std::span<const std::uint32_t> corners) {
  corners_->assign(corners.begin(), corners.end());
  corners_->dirty();
}

void Batch::fill_instances(const Table& table) {
  if (geometry_->getStateSet() == nullptr) {
    for (unsigned attribute = 1; attribute <= table.columns; ++attribute) {
      geometry_->getOrCreateStateSet()->setAttribute(new osg::VertexAttribDivisor(attribute, 1));
    }
  }
  fill_attributes(1, table);
  corners_->setNumInstances(static_cast<int>(table.rows));
}

void Batch::fit_bounds(const Table& table, float margin_m) {
  osg::BoundingBox bounds;
  for (std::size_t row = 0; row < table.rows; ++row) {
    const osg::Vec4f& at_m = table.cells[row * table.columns];
    bounds.expandBy(osg::BoundingSphere({at_m.x(), at_m.y(), at_m.z()}, margin_m));
  }
  geometry_->setInitialBound(bounds);
  geometry_->dirtyBound();
  show(*geometry_, table.rows > 0 && !corners_->empty());
}

}  // namespace berm
