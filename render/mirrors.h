#pragma once

#include <optional>
#include <osg/Camera>
#include <osg/MatrixTransform>
#include <vector>

#include "render/cameras/rear_views.h"
#include "render/gl/layers.h"
#include "render/gl/shaders.h"
#include "render/picture.h"
#include "sim/frame/frame.h"

namespace berm {

/// The live pictures in the cab's mirrors and on its monitor. Each is the scene's opaque things
/// drawn again, small, with the same ground meshes and shadow maps, and only while it is in sight.
class Mirrors {
 public:
  Mirrors(const HouseShape& house, const Shaders& shaders, Quality quality, const Layers& layers);

  [[nodiscard]] osg::Node* passes() const { return passes_; }

  /// `in_turn` draws only the view that has waited longest, and any that has just come into sight.
  void update(const Frame& frame, const Camera& camera, Size size, bool in_turn);

  /// By the last update.
  [[nodiscard]] int views_drawn() const { return views_drawn_; }

 private:
  struct Feed {
    RearView view;
    Size size;
    osg::ref_ptr<osg::Camera> pass;
    std::optional<Step> shows{};  ///< None while it is out of sight.
  };

  [[nodiscard]] bool is_in_sight(RearView view, const Camera& in_house, Size size) const;
  void draw(Feed& feed, const Frame& frame);

  HouseShape house_;
  Step wait_;  ///< Between two views that are drawn in turn.
  Step last_turn_ = 0;
  int views_drawn_ = 0;
  std::vector<Feed> feeds_;
  osg::ref_ptr<osg::Group> passes_ = new osg::Group;
  osg::ref_ptr<osg::MatrixTransform> panes_ = new osg::MatrixTransform;
};

}  // namespace berm
