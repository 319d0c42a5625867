#pragma once

#include <cstdint>
#include <osg/Group>
#include <osg/Program>

namespace berm {

/// Where the parts of a scene hang what they draw.
struct Layers {
  osg::ref_ptr<osg::Group> opaque = new osg::Group;
  /// Blended over the opaque things and the sky, against their depth.
  osg::ref_ptr<osg::Group> overlay = new osg::Group;
  osg::ref_ptr<osg::Group> casters = new osg::Group;
  /// What is always close to the work, or too small to shadow anything from afar.
  osg::ref_ptr<osg::Group> near_casters = new osg::Group;
};

/// The order within a pass. What hides most comes first, so that less is shaded in vain.
/// The sky follows the ground.
enum Bin : std::uint8_t { solid_bin, stone_bin, ground_bin, loose_bin, fines_bin, glass_bin };

inline void show(osg::Node& node, bool shown) { node.setNodeMask(shown ? ~0U : 0U); }

inline osg::ref_ptr<osg::Group> drawn_with(osg::Program* program, Bin bin = solid_bin) {
  osg::ref_ptr group = new osg::Group;
  group->getOrCreateStateSet()->setAttribute(program);
  group->getStateSet()->setRenderBinDetails(bin, "RenderBin");
  return group;
}

}  // namespace berm
