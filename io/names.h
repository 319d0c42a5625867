#pragma once

#include <span>
#include <string>
#include <string_view>

namespace berm {

std::string lower_case(std::string_view text);

/// Insertions, deletions, changes and swaps that turn one word into the other, ignoring case.
int typing_distance(std::string_view typed, std::string_view meant);

/// The end of a message about a mistyped name: "; did you mean 'depth_m'?", or nothing if there are
/// no valid names.
std::string did_you_mean(std::string_view typed, std::span<const std::string> valid);

/// Throws an InputError, at `where` and with the nearest name, if there is no such channel.
std::size_t require_channel(std::span<const std::string> names, std::string_view name,
                            const std::string& where);

}  // namespace berm
