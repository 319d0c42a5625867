#pragma once

#include <string>

#include "app/desktop/controls/seat.h"

namespace berm {

/// Lines of text: every device, each axis and each bound or pressed button, and the levers.
std::string describe_controls(const Seat& seat);

}  // namespace berm
