#pragma once

#include <osg/Matrixf>
#include <osg/StateSet>
#include <vector>

#include "sim/core/geometry.h"

// Eigen's values as OpenSceneGraph wants them.

namespace berm {

inline osg::Vec3f to_osg(const Vec3f& vector) { return {vector.x(), vector.y(), vector.z()}; }
inline osg::Vec3f to_osg(const Vec3& vector) { return to_osg(Vec3f(vector.cast<float>())); }

/// Its matrices are stored by rows and multiply row vectors, so the numbers lie in the same order.
inline osg::Matrixd to_osg(const Eigen::Matrix4d& matrix) { return osg::Matrixd(matrix.data()); }
inline osg::Matrixd to_osg(const Pose& pose) { return to_osg(pose.matrix()); }

/// Adds the uniform if it is new.
template <class Value>
void set_uniform(osg::StateSet& state, const char* name, const Value& value) {
  if (osg::Uniform* uniform = state.getUniform(name)) {
    uniform->set(value);
  } else {
    state.addUniform(new osg::Uniform(name, value));
  }
}

/// An array, which must keep its length.
template <class Value>
void set_uniforms(osg::StateSet& state, const char* name, const std::vector<Value>& values) {
  osg::Uniform* uniform = state.getUniform(name);
  if (uniform == nullptr) {
    const osg::ref_ptr single = new osg::Uniform(name, values.front());
    uniform = new osg::Uniform(single->getType(), name, static_cast<int>(values.size()));
    state.addUniform(uniform);
  }
  for (unsigned i = 0; i < values.size(); ++i) uniform->setElement(i, values[i]);
}

}  // namespace berm
