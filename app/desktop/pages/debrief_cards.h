#pragma once

#include "app/desktop/runs/moment.h"
#include "app/desktop/screens/overlay.h"

// The sheets of the debrief on screen.

namespace berm {

/// "−10", or "Fail".
std::string cost_text(const Deduction& deduction);

/// The score against the pass mark, where the points went, and the instructor's notes.
void draw_verdict(Overlay& overlay, const Rect& rect, const Result& result);
void draw_deduction_list(Overlay& overlay, const Rect& rect, const Assessment& assessment);
/// With no picture if it is null.
void draw_deduction(Overlay& overlay, const Rect& rect, const Deduction& deduction,
                    const Texture* picture);
void draw_practice(Overlay& overlay, const Rect& rect, const Assessment& assessment);
void draw_cycles(Overlay& overlay, const Rect& rect, const Result& result);

/// A pixel for each cell of the map.
Picture map_picture(const AsDug& dug);
void draw_ground_map(Overlay& overlay, const Rect& rect, const AsDug& dug, const Texture& map);
void draw_sections(Overlay& overlay, const Rect& rect, const AsDug& dug);

}  // namespace berm
