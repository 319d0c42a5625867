#include "render/core/quality.h"

#include <algorithm>
#include <initializer_list>

namespace berm {

Quality quality_for_device(std::string_view device) {
  const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(
        names, [&](std::string_view name) { return device.find(name) != std::string_view::npos; });
  };
  if (is_one_of({"llvmpipe", "softpipe", "SwiftShader", "Basic Render"})) return Quality::low;
  if (is_one_of({"GeForce", "RTX", "Quadro", "Radeon RX", "Radeon Pro"})) return Quality::high;
  return Quality::medium;
}

}  // namespace berm
