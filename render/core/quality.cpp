#include "render/core/quality.h"

#include <algorithm>
#include <initializer_list>

namespace berm {
namespace {

bool is_one_of(std::string_view device, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(
      names, [&](std::string_view name) { return device.find(name) != std::string_view::npos; });
}

}  // namespace

double usual_pixels(Quality quality, double screen_pixels) {
  constexpr double low_pixels = 640 * 360;
  constexpr double high_pixels = 2880 * 1620;
  return by_quality(quality, std::min(low_pixels, screen_pixels), screen_pixels,
                    std::clamp(high_pixels, screen_pixels, 4 * screen_pixels));
}

bool is_software(std::string_view device) {
  return is_one_of(device, {"llvmpipe", "softpipe", "SwiftShader", "Basic Render"});
}

Quality quality_for_device(std::string_view device) {
  if (is_software(device)) return Quality::low;
  if (is_one_of(device, {"GeForce", "RTX", "Quadro", "Radeon RX", "Radeon Pro"}))
    return Quality::high;
  return Quality::medium;
}

}  // namespace berm
