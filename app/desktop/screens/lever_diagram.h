#pragma once

#include "app/desktop/controls/lever_layout.h"
#include "app/desktop/screens/overlay.h"

namespace berm {

inline const Vec2 lever_diagram_size{440, 128};

/// Both sticks and the pedals from above, as they stand now, with what each way does.
void draw_lever_diagram(Overlay& overlay, const Vec2& corner, const LeverLayout& layout,
                        Pattern pattern, const Inputs& inputs, bool with_keys);

}  // namespace berm
