#pragma once

#include <string>
#include <vector>

#include "app/desktop/core/settings.h"
#include "app/desktop/runs/moment.h"
#include "app/desktop/screens/overlay.h"

namespace berm {

inline const Vec2 cab_display_size{288, 252};

struct Gauge {
  std::string label;
  std::string value;
  std::string unit;
  std::optional<double> share{};  ///< Of a bar, if it has one.
  Ink ink = Ink::text;
};

/// With aids, the first two are the edge's height and reach. The height is over the design where
/// there is one, or else over the ground as it was found. The last is the load of the nearest bed,
/// if any.
std::vector<Gauge> read_gauges(const Moment& moment, Units units);

std::string length_text(double length_m, Units units);

/// The most urgent first.
std::vector<std::string> read_warnings(const Moment& moment);

/// The monitor of a run with a machine: gauges, and with aids a side section through the tool.
void draw_cab_display(Overlay& overlay, const Vec2& corner, const Moment& moment, Units units);

}  // namespace berm
