#pragma once

#include <string>

#include "app/desktop/controls/seat.h"
#include "app/desktop/controls/unopened.h"

namespace berm {

/// Lines of text: every device, each axis and each bound or pressed button, and the levers. Each
/// device that cannot be opened comes first, with what to do about it.
std::string describe_controls(const Seat& seat, std::span<const UnopenedDevice> unopened);

}  // namespace berm
