#pragma once

#include <span>

#include "render/gl/batch.h"
#include "sim/core/geometry.h"

namespace berm {

/// A picture in two meshes of clip space: the parts that will be painted over, and the rest.
class Covers {
 public:
  Covers();

  /// As Aids::covered.
  void update(std::span<const Eigen::AlignedBox2d> covered);

  [[nodiscard]] osg::Node* hidden() const { return hidden_.node(); }
  [[nodiscard]] osg::Node* open() const { return open_.node(); }

 private:
  Batch hidden_;
  Batch open_;
};

}  // namespace berm
