#pragma once

#include <string>

#include "sim/frame/machines.h"

namespace berm {

/// A machine made again from what a recording keeps of it, without a name. Throws InputError if the
/// kind is unknown or the dimensions cannot be drawn.
MachineShape describe_machine(const std::string& kind, const Dimensions& dimensions);

}  // namespace berm
