#pragma once

#include <vector>

#include "sim/frame/grid.h"
#include "sim/frame/props.h"
#include "sim/frame/relief.h"

namespace berm {

/// A street that runs along x and is as wide as its site: a carriageway between two footways.
class Street {
 public:
  static constexpr double least_width_m = 8;
  static constexpr double kerb_height_m = 0.12;
  /// Lamps stand on the two sides by turns, and lamp 0 on the north.
  static constexpr double first_lamp_x_m = 14;
  static constexpr double lamp_spacing_m = 19;

  explicit Street(const Grid& grid);

  [[nodiscard]] double half_width_m() const { return grid_.size_m().y() / 2; }
  /// From the centre line to the face of either kerb, which lies between two rows of cells.
  [[nodiscard]] double kerb_m() const { return half_width_m() - footway_cells_ * grid_.cell_m; }

  /// The ground with its footways raised.
  [[nodiscard]] Relief with_footways(const Relief& slope) const;

  /// Of any whole number, on the site or beyond its ends.
  [[nodiscard]] Prop lamp(int number) const;
  [[nodiscard]] std::vector<Prop> lamps_on_site() const;

 private:
  Grid grid_;
  int footway_cells_;
};

}  // namespace berm
