#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace berm {

/// The channels of a run of steps, row by row, in single precision.
std::string pack_channels(const std::vector<float>& rows, std::size_t channels);
std::vector<float> unpack_channels(std::string_view bytes, std::size_t channels, std::size_t steps);

}  // namespace berm
