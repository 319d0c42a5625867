#pragma once

#include <cstdint>

namespace berm {

enum class Quality : std::uint8_t { low, medium, high };

/// The one of three settings that belongs to a quality.
template <class Setting>
constexpr Setting by_quality(Quality quality, Setting low, Setting medium, Setting high) {
  if (quality == Quality::low) return low;
  return quality == Quality::medium ? medium : high;
}

}  // namespace berm
