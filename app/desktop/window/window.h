#pragma once

#include "app/desktop/desk/desk.h"
#include "render/core/picture.h"

namespace berm {

/// Connects to the display for as long as it lives, if there is one.
SdlSystem start_video();

/// Whether a window would be seen. With no display SDL falls back, silently, to one that is not.
bool has_display();

struct WindowOptions {
  std::optional<Size> size{};  ///< Without one 720p, or on a larger screen a whole multiple of it.
  bool one_frame = false;      ///< It closes once the site has been shown.
};

/// Opens a window on the run that the desk's player has open, until the user closes it.
void run_window(Desk& desk, const WindowOptions& options = {});

}  // namespace berm
