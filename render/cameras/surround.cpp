#include "render/cameras/surround.h"

#include <algorithm>

#include "sim/core/units.h"

namespace berm {

Camera Surround::fitted(Camera camera, Size picture) const {
  const auto upright_deg = [&](double across_deg) {
    const double aspect = screen_size(picture, screens).aspect();
    return 2 * degrees(std::atan(std::tan(radians(across_deg / 2)) / aspect));
  };
  constexpr double widest_deg = 120;
  constexpr double usual_aspect = 2;
  if (screens > 1) {
    camera.fov_deg = upright_deg(angle_deg);
  } else if (picture.aspect() > usual_aspect) {
    camera.fov_deg = std::min(camera.fov_deg, upright_deg(widest_deg));
  }
  return camera;
}

Size screen_size(Size picture, int screens) {
  return {std::max(picture.width / screens, 1), picture.height};
}

std::vector<Camera> screen_cameras(const Camera& middle, Size screen, int screens) {
  const double span_rad = 2 * std::atan(screen.width / 2.0 / middle.focal_px(screen.height));
  std::vector<Camera> cameras(screens, middle);
  for (int i = 0; i < screens; ++i) {
    cameras[i].pose.rotate(Eigen::AngleAxisd(((screens - 1) / 2.0 - i) * span_rad, Vec3::UnitZ()));
  }
  return cameras;
}

}  // namespace berm
