#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "scenarios/survey/design.h"
#include "sim/frame/scene.h"

namespace berm {

/// How the ground stands against a design, summed over cells.
struct Quantities {
  double cut_m3 = 0;
  double fill_m3 = 0;
  double overdig_m3 = 0;  ///< Missing from below the tolerance.
  double stray_m3 = 0;    ///< Dug where the design allows no cut.
  std::int64_t cells_graded = 0;
  std::int64_t cells_to_work = 0;  ///< Out of tolerance before the work.
  std::int64_t cells_off = 0;      ///< Out of tolerance now.

  /// From 0 to 1. Spoiling ground that was right sets it back.
  [[nodiscard]] double done() const;
  /// The share of the design's area that is within tolerance.
  [[nodiscard]] double on_grade() const;

  void add(const Quantities& more, int times = 1);
};

/// Quick, and false only of a tile where the design asks for nothing.
bool may_be_designed(const Design& design, const Grid& grid, int tile);

/// Keeps count of cut and fill, measuring again only the tiles that change.
class TakeOff {
 public:
  /// `set_out` is the ground at the start, with its pits and heaps.
  TakeOff(Design design, Site site, const Surface& set_out = {});

  void update(const Surface& ground);
  [[nodiscard]] const Quantities& quantities() const { return now_; }

 private:
  /// What is asked of a cell. A height that does not apply is NaN.
  struct Brief {
    float graded_z_m;  ///< At its centre, if that counts toward the grade.
    float untouched_z_m;
    float designed_m2;  ///< This and the next are its CellDesign.
    float mean_z_m;
  };

  struct Worked {
    std::shared_ptr<const SurfaceTile> tile;
    std::vector<Brief> briefs;
    Quantities as_found;
    Quantities now;
  };

  [[nodiscard]] Worked survey_tile(int number) const;
  void add_cell(Quantities& sum, const Brief& brief, float z_m, Mark mark) const;

  Design design_;
  Site site_;
  Quantities as_found_;
  Quantities now_;
  std::map<int, Worked> worked_;
};

}  // namespace berm
