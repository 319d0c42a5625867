#include "scenarios/operators/excavator/cut_line.h"

#include <algorithm>
#include <limits>

namespace berm {
namespace {

constexpr int stations = 48;
constexpr double face_run = 1.2;  ///< Ground steeper than 1 in this is a face.
constexpr double smoothing_m = 0.2;

}  // namespace

double ground_across_m(const Ground& ground, const Vec2& middle_m, const Vec2& direction,
                       double width_m) {
  // Well inside the bucket's sides, where an earlier pass has left walls.
  const Vec2 aside_m = direction.unitOrthogonal() * width_m / 4;
  return (ground.height_at(middle_m - aside_m) + ground.height_at(middle_m) +
          ground.height_at(middle_m + aside_m)) /
         3;
}

CutLine::CutLine(const Pass& pass, const Ground& ground, double width_m)
    : from_m_(pass.from_m),
      direction_((pass.to_m - pass.from_m).normalized()),
      length_m_((pass.to_m - pass.from_m).norm()) {
  constexpr double bottomless_m = std::numeric_limits<double>::lowest();
  const auto lie_m = [&](double along_m) {
    return ground_across_m(ground, point_m(along_m), direction_, width_m);
  };
  for (int station = 0; station <= stations; ++station) {
    const double along_m = length_m_ * station / stations;
    ground_m_.push_back(lie_m(along_m));
    const double smooth_m =
        (lie_m(along_m - smoothing_m) + ground_m_.back() + lie_m(along_m + smoothing_m)) / 3;
    // On a face that rises toward the machine, the depth is taken into the face.
    const double depth_m = pass.depth_m.value_or(0);
    const double slice_m = std::min(smooth_m - depth_m, lie_m(along_m - face_run * depth_m));
    const double level_m = pass.to_z_m.value_or(bottomless_m);
    const double lowest_m =
        pass.floor_z_m.empty()
            ? std::lerp(level_m, pass.end_z_m.value_or(level_m), along_m / length_m_)
            : read(pass.floor_z_m, along_m);
    floor_m_.push_back(std::max(pass.depth_m ? slice_m : bottomless_m, lowest_m));
  }
}

double CutLine::read(const std::vector<double>& heights_m, double along_m) const {
  const int gaps = static_cast<int>(heights_m.size()) - 1;
  const double at = std::clamp(along_m / length_m_, 0.0, 1.0) * gaps;
  const int station = std::min(static_cast<int>(at), gaps - 1);
  return std::lerp(heights_m[station], heights_m[station + 1], at - station);
}

}  // namespace berm
