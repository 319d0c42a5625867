#pragma once

#include <optional>
#include <osg/Camera>
#include <osg/Texture2D>

#include "render/gl/shaders.h"
#include "sim/frame/sky.h"

namespace berm {

/// A gas giant's live texture. It is a function of time alone, not of its own past, so it never
/// smears and a replay can seek in it.
class Weather {
 public:
  Weather(const Planet& planet, int side_px, const Shaders& shaders, Quality quality);

  [[nodiscard]] osg::Node* node() const { return pass_; }
  [[nodiscard]] osg::Texture2D* texture() const { return texture_; }

  /// Returns whether the next picture will redraw the texture.
  bool update(double time_s, bool in_view);

 private:
  void set_flow(double windy_s);

  std::uint64_t seed_;
  double wind_;
  double tick_s_;
  std::optional<double> drawn_windy_s_;
  osg::ref_ptr<osg::Texture2D> texture_;
  osg::ref_ptr<osg::Camera> pass_;
};

}  // namespace berm
