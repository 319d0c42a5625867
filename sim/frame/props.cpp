#include "sim/frame/props.h"

#include <algorithm>

namespace berm {

Vec3 Wire::point_m(double share) const {
  constexpr double sag_over_span = 0.018;
  const double sag_m = 4 * share * (1 - share) * sag_over_span * (to_m - from_m).norm();
  return from_m + share * (to_m - from_m) - sag_m * Vec3::UnitZ();
}

PowerLine::PowerLine(const Prop& prop, const std::function<double(const Vec2&)>& ground_z_m) {
  constexpr double insulator_x_m = 0.13;
  const std::vector<Vec2>& path_m = prop.path_m;
  for (std::size_t i = 0; i < path_m.size(); ++i) {
    const Vec2 run_m = path_m[std::min(i + 1, path_m.size() - 1)] - path_m[i == 0 ? 0 : i - 1];
    poles.emplace_back(Eigen::Translation3d(at_height(path_m[i], ground_z_m(path_m[i]))) *
                       rotation_3d(bearing_rad(run_m), Vec3::UnitZ()));
    if (i == 0) continue;
    for (const double y_m : wire_offsets_m) {
      const Vec3 insulator_m(insulator_x_m, y_m, prop.height_m);
      wires.push_back({poles[i - 1] * insulator_m, poles[i] * insulator_m});
    }
  }
}

}  // namespace berm
