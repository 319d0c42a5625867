#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scenarios/survey/design.h"
#include "sim/frame/scene.h"
#include "sim/frame/surface.h"

// The ground that a run left, against its design: plain data, which the debrief draws both on
// screen and on paper.

namespace berm {

/// Heights at one place.
struct Levels {
  float found_m = 0;
  float now_m = 0;
  std::optional<float> design_m;  ///< None where the design asks for nothing.
};

/// The part of the site that was designed or worked, with a margin, north up.
struct GroundMap {
  Vec2 south_west_m = Vec2::Zero();
  double cell_m = 0;  ///< The site's, or a multiple of it where the area is large.
  int columns = 0;
  int rows = 0;
  std::vector<Levels> cells;  ///< Row by row from the north-west, as a picture is.

  [[nodiscard]] Vec2 size_m() const { return Vec2(columns, rows) * cell_m; }
};

struct Section {
  std::string name;  ///< "A", "B" and so on.
  Vec2 from_m = Vec2::Zero();
  Vec2 to_m = Vec2::Zero();
  std::vector<Levels> points;  ///< Evenly spaced, from end to end.

  [[nodiscard]] double length_m() const { return (to_m - from_m).norm(); }
};

/// Summed over the site's own cells.
struct Volumes {
  double lowered_m3 = 0;   ///< Below the ground as it was found.
  double raised_m3 = 0;    ///< Above it: spoil and fill.
  double high_m3 = 0;      ///< Above the design: still to cut.
  double low_m3 = 0;       ///< Below the design: over-dug, or still to fill.
  double design_m2 = 0;    ///< That counts toward the grade: not the foot of an upright wall.
  double on_grade_m2 = 0;  ///< Of that, within the tolerance.
};

struct AsDug {
  GroundMap map;                  ///< Of no cells if nothing was designed or dug.
  std::vector<Section> sections;  ///< One along the work, then those across it.
  Volumes volumes;
  std::optional<double> tolerance_m;  ///< None without a design.
};

/// `start` is the ground before the work, with any pits and heaps that the scenario set out.
AsDug survey_as_dug(const Site& site, const Surface& ground, const std::optional<Design>& design,
                    const Surface& start = {});

struct MapShade {
  std::array<std::uint8_t, 3> colour{};  ///< sRGB.
  std::string label;
};

/// The map's legend: unworked, high, on grade and low within the design, then raised, untouched and
/// lowered ground outside it.
std::vector<MapShade> map_legend(const AsDug& dug);

/// A cell's place in map_legend().
std::size_t map_shade(const AsDug& dug, const Levels& cell);

}  // namespace berm
