#include "sim/frame/street.h"

namespace berm {

Street::Street(const Grid& grid)
    : grid_(grid),
      footway_cells_(
          static_cast<int>(std::lround(std::min(0.18 * grid.size_m().y(), 3.0) / grid.cell_m))) {}

Relief Street::with_footways(const Relief& slope) const {
  const double end_m = grid_.size_m().x() / 2;
  Relief relief{.first_node_m = {-end_m, grid_.centre_m({0, 0}).y()},
                .spacing_m = {2 * end_m, grid_.cell_m},
                .columns = 2,
                .rows = grid_.rows,
                .z_m = {}};
  for (int row = 0; row < grid_.rows; ++row) {
    const double y_m = grid_.centre_m({0, row}).y();
    const double raised_m = std::abs(y_m) > kerb_m() ? kerb_height_m : 0;
    for (const double x_m : {-end_m, end_m}) {
      relief.z_m.push_back(static_cast<float>(slope.height_at({x_m, y_m}) + raised_m));
    }
  }
  return relief;
}

Prop Street::lamp(int number) const {
  constexpr double from_back_of_footway_m = 0.35;
  const double side = number % 2 == 0 ? 1 : -1;
  return {.kind = PropKind::street_lamp,
          .path_m = {{first_lamp_x_m + number * lamp_spacing_m,
                      side * (half_width_m() - from_back_of_footway_m)}},
          .heading_deg = -90 * side,
          .colour = street_lamp_colour};
}

std::vector<Prop> Street::lamps_on_site() const {
  const double end_m = grid_.size_m().x() / 2;
  std::vector<Prop> lamps;
  for (auto number = static_cast<int>(std::ceil((-end_m - first_lamp_x_m) / lamp_spacing_m));
       lamp(number).path_m.front().x() <= end_m; ++number) {
    lamps.push_back(lamp(number));
  }
  return lamps;
}

}  // namespace berm
