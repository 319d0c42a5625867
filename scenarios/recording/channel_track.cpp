#include "scenarios/recording/channel_track.h"

#include <bit>
#include <cstdint>

#include "scenarios/recording/packing.h"

namespace berm {

// Near values have near bit patterns, so each is kept as its step from the one before.

std::string pack_channels(const std::vector<float>& rows, std::size_t channels) {
  ColumnWriter out(1);
  for (std::size_t channel = 0; channel < channels; ++channel) {
    std::int64_t last = 0;
    for (std::size_t i = channel; i < rows.size(); i += channels) {
      const std::int64_t bits = std::bit_cast<std::int32_t>(rows[i]);
      out.put(0, bits - last);
      last = bits;
    }
  }
  return out.take();
}

std::vector<float> unpack_channels(std::string_view bytes, std::size_t channels,
                                   std::size_t steps) {
  ColumnReader in(bytes, 1);
  std::vector<float> rows(channels * steps);
  for (std::size_t channel = 0; channel < channels; ++channel) {
    std::uint32_t bits = 0;
    for (std::size_t i = channel; i < rows.size(); i += channels) {
      bits += static_cast<std::uint32_t>(in.get(0));
      rows[i] = std::bit_cast<float>(bits);
    }
  }
  return rows;
}

}  // namespace berm
