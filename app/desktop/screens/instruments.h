#pragma once

#include "app/desktop/controls/seat.h"
#include "app/desktop/core/settings.h"
#include "app/desktop/runs/moment.h"
#include "app/desktop/screens/overlay.h"

namespace berm {

inline constexpr double edge_margin = 16;

/// Centred at the top of the room that is left, which it takes from.
void draw_banner(Overlay& overlay, Rect& room, const SeatNotice& notice, Ink ink);

/// Where the rear view goes in the room that the instruments have.
Rect rear_view_rect(const Rect& room, const Moment& moment);

/// All that lies over a run that no menu covers: gauges, levers, coaching, score, captions and
/// warnings.
void draw_instruments(Overlay& overlay, const Rect& room, const Moment& moment, const Seat& seat,
                      const Settings& settings, bool with_score);

}  // namespace berm
