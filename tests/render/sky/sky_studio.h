#pragma once

#include <algorithm>

#include "io/folders.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/gl/pass.h"
#include "render/gl/stage.h"
#include "render/sky/maps.h"
#include "render/sky/sky_pass.h"

namespace berm {

/// A planet in a black sky, lit from behind the viewer.
inline Sky airless_sky(const Planet& planet) {
  Sky sky;
  sky.to_sun = -planet.direction;
  sky.air_density_kg_m3 = 0;
  sky.planets = {planet};
  sky.day = sky.dusk = sky.night = {};
  return sky;
}

inline Camera facing(const Vec3& direction, double fov_deg) {
  return Camera::looking(Vec3::Zero(), direction, fov_deg);
}

/// Through a point of a picture, in pixels from its top left corner.
inline Vec3 ray_through(const Camera& camera, Size size, const Vec2& at_px) {
  const Vec3 ahead(camera.focal_px(size.height), size.width / 2.0 - at_px.x(),
                   size.height / 2.0 - at_px.y());
  return camera.pose.linear() * ahead.normalized();
}

inline int brightest(const Rgb& pixel) { return std::ranges::max(pixel); }

template <class Painter>
Bitmap bitmap_of(Size size, Painter painter) {
  Bitmap bitmap{size.width, size.height, {}};
  for (const Rgb& pixel : paint(size, painter).pixels) {
    bitmap.rgb.insert(bitmap.rgb.end(), pixel.begin(), pixel.end());
  }
  return bitmap;
}

/// Calls `visit(column, row)` for each pixel whose distance from the centre is in a range.
template <class Visitor>
void for_ring(Size size, double from_px, double to_px, Visitor visit) {
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      const double out_px =
          std::hypot(column + 0.5 - size.width / 2.0, row + 0.5 - size.height / 2.0);
      if (out_px >= from_px && out_px < to_px) visit(column, row);
    }
  }
}

/// Takes pictures of a sky with nothing in front of it.
class SkyStudio {
 public:
  SkyStudio(const Sky& sky, Size size, Quality quality = Quality::medium)
      : size_(size),
        context_(size),
        pass_(sky, Shaders(data_folder() / "shaders", quality), quality) {
    stage_.camera().setClearMask(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    stage_.camera().setClearColor({0, 0, 0, 0});
    stage_.camera().addChild(pass_.node());
  }

  Picture take(const Camera& camera, double time_s = 0) {
    pass_.update(camera, size_, time_s);
    stage_.draw(size_);
    return read_picture(size_);
  }

  /// Red, green, blue and alpha as the shaders gave them, before rounding could hide a NaN.
  std::vector<float> take_floats(const Camera& camera, double time_s) {
    const osg::ref_ptr image = new osg::Image;
    image->allocateImage(size_.width, size_.height, 1, GL_RGBA, GL_FLOAT);
    image->setInternalTextureFormat(GL_RGBA32F_ARB);
    const osg::ref_ptr target = make_pass(1);
    target->attach(osg::Camera::COLOR_BUFFER, image);
    target->addChild(pass_.node());
    resize_pass(*target, size_);
    stage_.camera().replaceChild(pass_.node(), target);
    take(camera, time_s);
    stage_.camera().replaceChild(target, pass_.node());
    std::vector<float> values(4 * size_.pixels());
    std::memcpy(values.data(), image->data(), image->getTotalSizeInBytes());
    return values;
  }

  [[nodiscard]] const SkyPass& pass() const { return pass_; }

 private:
  Size size_;
  OffscreenContext context_;
  Stage stage_;
  SkyPass pass_;
};

}  // namespace berm
