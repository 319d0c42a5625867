#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scenarios/spec/commands.h"

namespace berm {

/// The commands of a run of steps, to the last bit.
std::string pack_commands(const std::vector<Commands>& commands);
std::vector<Commands> unpack_commands(std::string_view bytes, int format);

}  // namespace berm
