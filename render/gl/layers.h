#pragma once

#include <cstdint>
#include <osg/Group>
#include <osg/Program>

namespace berm {

/// Where the parts of a scene hang what they draw.
struct Layers {
  osg::ref_ptr<osg::Group> opaque = new osg::Group;
  /// Opaque too, but left out of the mirrors.
  osg::ref_ptr<osg::Group> unmirrored = new osg::Group;
  /// Blended over the opaque things and the sky, against their depth.
  osg::ref_ptr<osg::Group> overlay = new osg::Group;
  osg::ref_ptr<osg::Group> casters = new osg::Group;
  /// What is always close to the work, or too small to shadow anything from afar.
  osg::ref_ptr<osg::Group> near_casters = new osg::Group;
  /// What only the work lights need besides, since they shine from any side.
  osg::ref_ptr<osg::Group> lamp_casters = new osg::Group;
};

/// The order within a pass. What hides most comes first, so that less is shaded in vain.
enum Bin : std::uint8_t {
  cover_bin,
  solid_bin,
  after_solids_bin,
  stone_bin,
  worked_ground_bin,
  untouched_ground_bin,
  after_near_ground_bin,
  distant_ground_bin,
  sky_bin,
};

// The order within the overlay.
inline constexpr Bin occlusion_bin{0};
inline constexpr Bin aids_bin{1};
inline constexpr Bin loose_bin{2};
inline constexpr Bin fines_bin{3};
inline constexpr Bin glass_bin{4};

inline void show(osg::Node& node, bool shown) { node.setNodeMask(shown ? ~0U : 0U); }

inline osg::ref_ptr<osg::Group> drawn_with(osg::Program* program, Bin bin = solid_bin) {
  osg::ref_ptr group = new osg::Group;
  group->getOrCreateStateSet()->setAttribute(program);
  group->getStateSet()->setRenderBinDetails(bin, "RenderBin");
  return group;
}

}  // namespace berm
