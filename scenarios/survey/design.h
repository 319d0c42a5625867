#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "scenarios/survey/survey.h"
#include "sim/frame/scene.h"

namespace berm {

/// Upright walls, and a floor that follows the ground as it was found.
struct DesignTrench {
  Vec2 from_m = Vec2::Zero();
  Vec2 to_m = Vec2::UnitX();
  double width_m = 1;
  double depth_m = 1;
};

/// The finished ground.
struct Design {
  std::shared_ptr<const Survey> surface;
  double surface_raise_m = 0;
  std::vector<DesignTrench> trenches;
  double tolerance_m = 0.05;

  /// None where the design asks for nothing.
  [[nodiscard]] std::optional<double> height_at(const Vec2& point_m, const Relief& found) const;
};

/// What is left to do, summed over cells.
struct Quantities {
  double cut_m3 = 0;
  double fill_m3 = 0;
  std::int64_t cells_to_work = 0;  ///< Out of tolerance as the ground was found.
  std::int64_t cells_off = 0;      ///< Out of tolerance now.

  /// From 0 to 1. Spoiling ground that was right sets it back.
  [[nodiscard]] double done() const;
};

/// Keeps count of cut and fill, measuring again only the tiles that change.
class TakeOff {
 public:
  TakeOff(Design design, Site site);

  void update(const Surface& ground);
  [[nodiscard]] const Quantities& quantities() const { return now_; }

 private:
  struct Worked {
    std::shared_ptr<const SurfaceTile> tile;
    std::vector<float> design_z_m;
    Quantities as_found;
    Quantities now;
  };

  [[nodiscard]] Worked survey_tile(int number) const;
  void add_cell(Quantities& sum, float above_m) const;

  Design design_;
  Site site_;
  Quantities as_found_;
  Quantities now_;
  std::map<int, Worked> worked_;
};

}  // namespace berm
