#pragma once

#include <cstdint>
#include <osg/Camera>
#include <span>
#include <vector>

#include "render/gl/shaders.h"
#include "render/sky/cone.h"

namespace berm {

/// The sky kept in textures on panels round the viewer, so that a pixel costs one look-up however
/// many layers lie in it. A panel is painted when it first comes into view, and again only when a
/// planet on it has moved and can be seen.
class Skybox {
 public:
  /// At most 64 planets.
  Skybox(osg::Node* layers, std::span<const Cone> planets, const Shaders& shaders);

  [[nodiscard]] osg::Node* painting() const { return painting_; }
  [[nodiscard]] osg::Node* panels() const { return quads_; }

  /// `shown_s` is the time that the layers show. Of the panels in view that have never been
  /// painted, it paints at most `most_new`. Returns whether that leaves none.
  bool update(const Camera& camera, Size size, double shown_s, int most_new);

  /// When the layers have changed all over.
  void forget();

 private:
  using PlanetSet = std::uint64_t;

  struct Panel {
    Cone cone;
    osg::ref_ptr<osg::Camera> pass;
    osg::ref_ptr<osg::Node> quad;
    bool painted = false;
    double shown_s = 0;
    PlanetSet fresh = 0;  ///< Those that were in view, and so up to date, when it was painted.
  };

  void add_panel(const Vec3& facing, const Eigen::AlignedBox2d& tangents, osg::Node* layers,
                 osg::Program* program);

  std::vector<Cone> planets_;
  std::vector<Panel> panels_;
  osg::ref_ptr<osg::Group> painting_ = new osg::Group;
  osg::ref_ptr<osg::Group> quads_ = new osg::Group;
};

}  // namespace berm
