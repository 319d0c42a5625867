#pragma once

#include "app/desktop/window/desk.h"

namespace berm {

/// Whether a window would be seen. With no display SDL falls back, silently, to one that is not.
bool has_display();

/// Opens a window on the run that the desk's player has open, until the user closes it.
void run_window(Desk& desk);

}  // namespace berm
