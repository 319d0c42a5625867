#include "render/covers.h"

#include <algorithm>
#include <set>

namespace berm {
namespace {

using Area = Eigen::AlignedBox2d;

/// In clip space, on the near plane.
void add_area(Mesh<BareVertex>& mesh, const Area& area) {
  const auto corner = [&](Area::CornerType which) {
    const Vec2 share = area.corner(which);
    return mesh.add({Vec3(2 * share.x() - 1, 1 - 2 * share.y(), -1).cast<float>()});
  };
  mesh.quad(corner(Area::TopLeft), corner(Area::TopRight), corner(Area::BottomRight),
            corner(Area::BottomLeft));
}

}  // namespace

Covers::Covers() {
  for (osg::Node* node : {hidden(), open()}) node->setCullingActive(false);
}

void Covers::update(std::span<const Area> covered) {
  Mesh<BareVertex> hidden;
  std::set<double> levels{0, 1};
  for (const Area& area : covered) {
    add_area(hidden, area);
    levels.insert({area.min().y(), area.max().y()});
  }
  hidden_.fill(hidden);

  // Between two levels, a band is open from the left except where a cover crosses it.
  std::vector<Area> from_left(covered.begin(), covered.end());
  std::ranges::sort(from_left, {}, [](const Area& area) { return area.min().x(); });
  Mesh<BareVertex> open;
  for (auto top = levels.begin(), bottom = std::next(top); bottom != levels.end(); top = bottom++) {
    double left = 0;
    for (const Area& area : from_left) {
      if (area.min().y() > *top || area.max().y() < *bottom) continue;
      if (area.min().x() > left) add_area(open, {Vec2(left, *top), Vec2(area.min().x(), *bottom)});
      left = std::max(left, area.max().x());
    }
    if (left < 1) add_area(open, {Vec2(left, *top), Vec2(1, *bottom)});
  }
  open_.fill(open);
}

}  // namespace berm
