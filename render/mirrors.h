#pragma once

#include <optional>
#include <osg/Camera>
#include <osg/MatrixTransform>
#include <span>
#include <vector>

#include "render/cameras/camera.h"
#include "render/core/picture.h"
#include "render/gl/layers.h"
#include "render/gl/shaders.h"
#include "sim/frame/posed.h"

namespace berm {

/// The live pictures in the mirrors and on the monitor of the seat. Each is the opaque things
/// drawn again, small, with the same ground meshes and shadow maps, and only while it is in sight.
class Mirrors {
 public:
  Mirrors(const Shaders& shaders, Quality quality, const Layers& layers);

  [[nodiscard]] osg::Node* passes() const { return passes_; }

  /// `in_turn` draws only the view that has waited longest, and any that has just come into sight.
  /// The cameras share one eye. The scene must be the same each time.
  void update(const Scene& scene, const Frame& frame, std::span<const Camera> cameras, Size size,
              bool in_turn);

  /// By the last update.
  [[nodiscard]] int views_drawn() const { return views_drawn_; }

 private:
  struct Feed {
    const RearLens* lens;
    Size size;
    osg::ref_ptr<osg::Camera> pass;
    std::optional<Step> shows{};  ///< None while it is out of sight.
  };

  /// Makes the feeds of another seat, or of none.
  void change_seat(const SeatShape* seat);
  void draw(Feed& feed, const Pose& cab, Step step);

  Quality quality_;
  osg::ref_ptr<osg::Group> opaque_;
  osg::ref_ptr<osg::Node> sky_;
  osg::ref_ptr<osg::Program> pane_program_;
  const SeatShape* seat_ = nullptr;
  Step wait_;  ///< Between two views that are drawn in turn.
  Step last_turn_ = 0;
  int views_drawn_ = 0;
  std::vector<Feed> feeds_;
  osg::ref_ptr<osg::Group> passes_ = new osg::Group;
  osg::ref_ptr<osg::MatrixTransform> panes_ = new osg::MatrixTransform;
};

}  // namespace berm
