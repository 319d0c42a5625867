#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace berm {

enum class Quality : std::uint8_t { low, medium, high };
inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

/// The one of three settings that belongs to a quality.
template <class Setting>
constexpr Setting by_quality(Quality quality, Setting low, Setting medium, Setting high) {
  if (quality == Quality::low) return low;
  return quality == Quality::medium ? medium : high;
}

/// The quality that suits a device, by the name that OpenGL gives it (see gl_device).
Quality quality_for_device(std::string_view device);

}  // namespace berm
